// Earth, gravel and grass within a level's walls.
#ifndef ROLLMAP_DRAW_CANVAS_SOIL_H
#define ROLLMAP_DRAW_CANVAS_SOIL_H

#include "draw/canvas/canvas.h"

// These lie under any paving.
void paint_soils(Canvas *canvas);
// This lies over it.
void paint_worn_ground(Canvas *canvas);
// Adds to the path the parts of caves whose lushness lies between two values.
void add_wild_patches(const Canvas *canvas, cairo_t *cr, double least, double most);

#endif
