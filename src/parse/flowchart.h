// The nodes, links and subgraphs of a Mermaid flowchart, as they are written. Styles are passed
// over.
#ifndef ROLLMAP_PARSE_FLOWCHART_H
#define ROLLMAP_PARSE_FLOWCHART_H

#include "parse/source.h"

typedef enum { BRACKETS_OTHER, BRACKETS_CIRCLE, BRACKETS_HEXAGON, BRACKETS_COUNT } Brackets;

typedef struct {
    const char *id;
    const char *label; // with its markup; or NULL
    Brackets brackets;
    int subgraph;      // the innermost that holds it, or NONE
    Position position; // of its label, or else where it is first named
} ChartNode;

typedef struct {
    int from, to;
    const char *label; // with its markup; or NULL
    bool is_dotted;
    bool is_arrow; // with a head at `to`, and none at `from`
    Position position;
} ChartLink;

typedef struct {
    const char *id, *title;
    int parent; // which comes before it; or NONE
    Position position;
} Subgraph;

typedef struct {
    GArray *nodes, *links, *subgraphs;
    GStringChunk *texts;
} Flowchart;

// `statements` is as parse/markdown_note.h gives it. Returns NULL on failure.
Flowchart *flowchart_parse(const Source *source, const char *statements, GError **error);
void flowchart_free(Flowchart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flowchart, flowchart_free)

#endif
