// Puts a lettered marker on the map for each person.
#ifndef ROLLMAP_FURNISH_MARKERS_H
#define ROLLMAP_FURNISH_MARKERS_H

#include "model/map.h"

// Letters follow the rooms' numbers. Someone for whom no cell is left gets none.
void place_markers(Map *map, uint64_t seed);

#endif
