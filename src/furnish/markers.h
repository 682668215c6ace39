// Puts a lettered marker on the map for each person.
#ifndef ROLLMAP_FURNISH_MARKERS_H
#define ROLLMAP_FURNISH_MARKERS_H

#include "dice/random.h"
#include "model/map.h"
#include "place/shared/site.h"

// Letters follow the rooms' numbers. Someone for whom no cell is left gets none.
void place_markers(Map *map, uint64_t seed);

// Returns false if the space has no free cell.
bool add_marker(Site *site, int space, Letter letter, Random *random);

#endif
