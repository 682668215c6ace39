// What time leaves on a floor: moss, pebbles and weeds. Also the grid.
#ifndef ROLLMAP_DRAW_CANVAS_WEATHERING_H
#define ROLLMAP_DRAW_CANVAS_WEATHERING_H

#include "draw/canvas/canvas.h"

// `walls` is their shape, blurred.
void paint_weathering(Canvas *canvas, const SoftField *walls);
void paint_squares(Canvas *canvas, double opacity);

#endif
