// The graph file, which people type. docs/graphs.md describes it.
#ifndef ROLLMAP_FORMAT_GRAPH_YAML_H
#define ROLLMAP_FORMAT_GRAPH_YAML_H

#include "model/map.h"
#include "parse/document.h"
#include "theme/theme.h"

typedef struct {
    const Theme *theme;
    uint64_t seed;
    bool is_building;     // whatever the file says
    bool describes_rooms; // the theme writes of each room that has only a name
    Warnings *warnings;
} GraphRequest;

// Every room of the result can be reached from an entrance.
// The seed rolls what the file leaves to chance, such as "small" or "1-3 barrels".
// A room that lists no furniture gets what the theme puts in a room of its name.
Graph *read_graph_document(const Document *document, const GraphRequest *request, GError **error);
Graph *read_graph_yaml(const Source *source, const GraphRequest *request, GError **error);
// Once such a graph is laid out, warns of the furniture and people that found no place.
void warn_of_left_out(const Map *map, const char *file, Warnings *warnings);

#endif
