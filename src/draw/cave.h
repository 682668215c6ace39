// The natural edge of a cave.
#ifndef ROLLMAP_DRAW_CAVE_H
#define ROLLMAP_DRAW_CAVE_H

#include "draw/outline.h"

// Takes the corners of a space's ring, one for each cell's edge. Returns rounder and rougher ones,
// with every opening where it was.
GArray *contour_of_cave(const Space *space, const GArray *corners);

#endif
