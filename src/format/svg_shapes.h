// The shapes of an SVG and how they look, and markup that says no more of that than it must.
#ifndef ROLLMAP_FORMAT_SVG_SHAPES_H
#define ROLLMAP_FORMAT_SVG_SHAPES_H

#include "base/array.h"
#include "format/svg_parts.h"

#include <cairo.h>

// Each comes after those that decide whether it matters.
typedef enum {
    PROPERTY_FILL,
    PROPERTY_FILL_OPACITY,
    PROPERTY_FILL_RULE,
    PROPERTY_STROKE,
    PROPERTY_STROKE_OPACITY,
    PROPERTY_WIDTH,
    PROPERTY_CAP,
    PROPERTY_JOIN,
    PROPERTY_MITER_LIMIT,
    PROPERTY_DASHES,
    PROPERTY_DASH_OFFSET,
    PROPERTY_COUNT
} Property;

typedef enum { VALUE_COLOUR, VALUE_LENGTHS, VALUE_PLAIN } ValueKind;

typedef struct {
    const char *name;
    ValueKind kind;
    const char *usual; // where nothing is said
} PropertyInfo;

extern const PropertyInfo PROPERTIES[PROPERTY_COUNT];

typedef struct {
    const char *values[PROPERTY_COUNT]; // NULL where it does not matter
} Look;

typedef enum { SVG_PATH, SVG_FIGURE_START, SVG_CLIP_START, SVG_CLIP_END, SVG_IMAGE } SvgShapeKind;

typedef struct {
    SvgShapeKind kind;
    const char *data; // of a path, as cairo wrote it; of a clip or image, as it is to be written
    cairo_matrix_t transform;
    Look look;
} SvgShape;

// Whether a property matters, given those before it.
bool look_needs(const Look *look, Property property);
// The value of each property that most of an array of SvgShape have.
Look commonest_look(const GArray *shapes);
// Appends the attributes in which a look differs from the inherited one, or with NULL the usual.
void append_look(GString *out, const Look *look, const Look *inherited);

typedef struct {
    const Look *inherited;
    const cairo_matrix_t *view; // applied after each shape's own transform, or NULL
    SvgParts *parts;            // in which long paths are shared, or NULL
} PathSetting;

// Appends shapes that are all paths. Those in a row that look alike share their attributes.
void svg_append_paths(GString *out, const SvgShape *shapes, int count, const PathSetting *setting);

#endif
