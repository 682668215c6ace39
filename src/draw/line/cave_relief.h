// Low shelves and scree at the foot of a cave's walls. They are decoration, and mean nothing.
#ifndef ROLLMAP_DRAW_LINE_CAVE_RELIEF_H
#define ROLLMAP_DRAW_LINE_CAVE_RELIEF_H

#include "draw/outline/ring.h"
#include "draw/pen/pen.h"

// Paints beyond the floor's edge, so the caller clips to it.
void cave_relief_paint(const Pen *pen, const Ring *ring, int level);

#endif
