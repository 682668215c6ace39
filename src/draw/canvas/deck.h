// The skin of a hull, with the stars beyond it.
#ifndef ROLLMAP_DRAW_CANVAS_DECK_H
#define ROLLMAP_DRAW_CANVAS_DECK_H

#include "draw/canvas/canvas.h"

void paint_hull(Canvas *canvas);

#endif
