// Paints a prop from its solids.
#ifndef ROLLMAP_DRAW_CANVAS_PROP_PAINT_H
#define ROLLMAP_DRAW_CANVAS_PROP_PAINT_H

#include "draw/canvas/canvas.h"
#include "draw/symbols/object.h"

void paint_prop(const Canvas *canvas, cairo_t *cr, const Object *object);
// Adds to the path the shadow that it casts on the floor, which grows with its height.
void add_prop_shadow(cairo_t *cr, const Object *object, double length);
// Whether it lies near enough to the tile. `margin` is how far any prop may reach past its box.
bool prop_may_show(const Canvas *canvas, const Object *object, double margin);

#endif
