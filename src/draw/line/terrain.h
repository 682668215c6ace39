// Woods, marsh and the like, as small figures scattered over their ground.
#ifndef ROLLMAP_DRAW_LINE_TERRAIN_H
#define ROLLMAP_DRAW_LINE_TERRAIN_H

#include "draw/line/hinterland.h"
#include "draw/outline/obstacles.h"
#include "draw/symbols/stamp.h"

// Returns an array of Stamp, from north to south, none of which touches an obstacle. `hinterland`
// is NULL but in open country.
GArray *scatter_terrain(const Map *map, int level, const Hinterland *hinterland,
                        const Obstacles *obstacles);

#endif
