// Stairs and spirals, and the sills of doorways.
#ifndef ROLLMAP_DRAW_CANVAS_TREADS_H
#define ROLLMAP_DRAW_CANVAS_TREADS_H

#include "draw/canvas/canvas.h"

void paint_treads(Canvas *canvas);

#endif
