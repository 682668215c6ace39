// Turns the SVG that cairo writes into a small one whose ids depend on its content alone.
#ifndef ROLLMAP_FORMAT_SVG_FINISH_H
#define ROLLMAP_FORMAT_SVG_FINISH_H

#include "base/error.h"

// Stands in every id until the whole picture is known.
#define SVG_ID_MARK "\x01"

typedef struct {
    GString *definitions, *body;
    GHashTable *numbers; // of each definition, by its content
} SvgParts;

SvgParts svg_parts_new(void);
void svg_parts_clear(SvgParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SvgParts, svg_parts_clear)

typedef enum { DEFINE_PATH, DEFINE_CLIP, DEFINE_GROUP } Definition;

// Defines a path or a group, unless it is there already, and returns its number, from 1.
int svg_define(SvgParts *parts, Definition kind, const char *data);
void svg_append_id(GString *out, int number);

// Appends one of cairo's documents to the parts.
// The shape that sheet_span_page paints is left out.
bool svg_finish(const GString *document, SvgParts *parts, GError **error);

#endif
