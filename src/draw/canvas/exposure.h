// The last pass over a tile, which joins its layers under their grain, shade and light.
#ifndef ROLLMAP_DRAW_CANVAS_EXPOSURE_H
#define ROLLMAP_DRAW_CANVAS_EXPOSURE_H

#include "draw/canvas/canvas.h"

// How much of the light the walls keep from each place.
SoftField shade_of_walls(const Canvas *canvas);
// Leaves the finished picture in the ground's layer.
void expose_canvas(Canvas *canvas, const SoftField *wall_shade);

#endif
