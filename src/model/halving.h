// Giving another tool's map squares of half the size.
#ifndef ROLLMAP_MODEL_HALVING_H
#define ROLLMAP_MODEL_HALVING_H

#include "model/map.h"

// Each cell becomes four, so every length in feet stays as it was. After a failure the map is of no
// use.
bool map_halve_squares(Map *map, GError **error);

#endif
