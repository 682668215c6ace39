// The drawn edge of each space on a level.
#ifndef ROLLMAP_DRAW_OUTLINE_OUTLINE_H
#define ROLLMAP_DRAW_OUTLINE_OUTLINE_H

#include "draw/outline/ring.h"

// Returns an array of Ring.
GArray *outline_level(const Map *map, int level, bool chamfers);

// For each space, whether it is of the level and drawn along its cells' edges. The caller frees it.
bool *find_square_cut_spaces(const Map *map, int level);

#endif
