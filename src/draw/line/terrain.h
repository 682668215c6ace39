// Woods, marsh and the like, as small figures scattered over their ground.
#ifndef ROLLMAP_DRAW_LINE_TERRAIN_H
#define ROLLMAP_DRAW_LINE_TERRAIN_H

#include "draw/outline/obstacles.h"
#include "draw/symbols/stamp.h"

// Returns an array of Stamp, from north to south, none of which touches an obstacle.
GArray *scatter_terrain(const Map *map, int level, const Obstacles *obstacles);

#endif
