// A prop seen from above, as its solids are: in outline, or with tones and a shadow.
#ifndef ROLLMAP_DRAW_SYMBOLS_OBJECT_H
#define ROLLMAP_DRAW_SYMBOLS_OBJECT_H

#include "draw/symbols/solid_paths.h"

typedef struct {
    const Prop *prop;
    Vec centre;
    double angle;  // in degrees, clockwise
    Vec size;      // to which the prop is stretched
    double scale;  // by which all of it then shrinks
    double height; // of what it lies on
    double cut_at; // in a cut-away, the height above which it is left out; or 0
    uint64_t variety;
    bool is_secret; // so that it is dashed
    bool is_dressing;
    bool is_foul; // its water is sewage
} Object;

// Returns an array of Solid: those that a plan in that medium shows.
GArray *object_solids(const Object *object, Medium medium);
// Upright, round all of it.
Box object_box(const Object *object);
// Adds its shadow to the path, so that all shadows can be filled as one.
void object_add_shadow(const Pen *pen, const Object *object);
void object_paint(const Pen *pen, const Object *object);
// For the styles that use symbols: its main solids alone, at the symbols' weight.
void object_paint_outline(const Pen *pen, const Object *object);
// Fills the path.
void fill_shadows(const Pen *pen);

#endif
