// Paints walls from above: blocks, beams and panels, and the boulders round a cave.
#ifndef ROLLMAP_DRAW_CANVAS_WALL_TOPS_H
#define ROLLMAP_DRAW_CANVAS_WALL_TOPS_H

#include "draw/canvas/canvas.h"

void paint_wall_tops(Canvas *canvas);
// Fills their shapes on the context of a field that covers the canvas.
void fill_wall_shapes(const Canvas *canvas, cairo_t *cr);

#endif
