// Paints a prop from its solids.
#ifndef ROLLMAP_DRAW_CANVAS_PROP_PAINT_H
#define ROLLMAP_DRAW_CANVAS_PROP_PAINT_H

#include "draw/canvas/canvas.h"
#include "draw/symbols/object.h"

void paint_prop(const Canvas *canvas, cairo_t *cr, const Object *object);
// Adds to the path the shadow that it casts on the floor, which grows with its height.
void add_prop_shadow(cairo_t *cr, const Object *object, double length);

#endif
