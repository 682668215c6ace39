// Turns the boxes of a laid-out level into wings, halls and caves.
#ifndef ROLLMAP_PLACE_CARVE_CARVE_H
#define ROLLMAP_PLACE_CARVE_CARVE_H

#include "place/carve/digging.h"

// Changes the floors of the rooms that wish for it, and the paths of their ways (an array of
// PlannedWay). A room that cannot be carved keeps its box.
void carve_level(Map *map, int level, GArray *ways, Random *random);

#endif
