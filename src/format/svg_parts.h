// The two halves of an SVG that is being written: what is defined, and what is drawn.
#ifndef ROLLMAP_FORMAT_SVG_PARTS_H
#define ROLLMAP_FORMAT_SVG_PARTS_H

#include <glib.h>
#include <stdbool.h>

// Stands in every id until the whole picture is known.
#define SVG_ID_MARK "\x01"

typedef struct {
    GString *definitions, *body;
    GHashTable *numbers; // of each definition, by its content
} SvgParts;

SvgParts svg_parts_new(void);
void svg_parts_clear(SvgParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SvgParts, svg_parts_clear)

typedef enum { DEFINE_PATH, DEFINE_CLIP, DEFINE_GROUP, DEFINE_IMAGE } Definition;

// Defines a path by its data, a group by its markup or an image by its attributes, unless it is
// there already. Returns its number, from 1.
int svg_define(SvgParts *parts, Definition kind, const char *data);
// Likewise for a clip, from its path's data.
int svg_define_clip(SvgParts *parts, const char *data);
void svg_append_id(GString *out, int number);
// Appends a <use> that moves a definition by x and y.
void svg_append_use(GString *out, int number, double x, double y);

// Whether a path's data is long enough to be worth an id.
bool svg_path_is_long(const char *data);
// Appends a long path with an id the first time, and a <use> of it after that.
void svg_append_long_path(SvgParts *parts, GString *out, const char *data);

#endif
