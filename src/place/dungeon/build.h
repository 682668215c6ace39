// Turns finished layouts into a map's cells, openings and flights.
#ifndef ROLLMAP_PLACE_DUNGEON_BUILD_H
#define ROLLMAP_PLACE_DUNGEON_BUILD_H

#include "model/map.h"
#include "place/dungeon/stack.h"

// Returns NULL if a level is too large.
Map *build_map(const Graph *graph, const Stack *stack, Random *random);

#endif
