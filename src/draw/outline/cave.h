// The natural edge of a cave.
#ifndef ROLLMAP_DRAW_OUTLINE_CAVE_H
#define ROLLMAP_DRAW_OUTLINE_CAVE_H

#include "draw/outline/ring.h"

// The grid points that no cave's wall may leave, because a door or another wall ends there. They
// hold 0, and all others NONE.
Grid *find_cave_anchors(const Map *map, int level);
// Takes the corners of a space's ring, one for each cell's edge. Returns rounder and rougher ones,
// with every opening and anchor where it was.
GArray *contour_of_cave(const Space *space, const GArray *corners, const Grid *anchors);

#endif
