// Furnishes rooms as a person would, and never in a doorway or across the only way through.
#ifndef ROLLMAP_FURNISH_FURNITURE_H
#define ROLLMAP_FURNISH_FURNITURE_H

#include "dice/random.h"
#include "model/map.h"

// What does not fit is left out, and counted in its Furnishing. Rooms must have their numbers.
void place_furniture(Map *map, Random *random);
// Clears one space but for its flights and people, and furnishes it again.
void replace_furniture(Map *map, int space, Random *random);

#endif
