// Places a graph whose rooms are dug apart, and joined by passages.
#ifndef ROLLMAP_PLACE_DUNGEON_DUNGEON_PLAN_H
#define ROLLMAP_PLACE_DUNGEON_DUNGEON_PLAN_H

#include "model/map.h"
#include "place/shared/work.h"

// The map has floors, openings and flights. Returns NULL if a level would be too large, or once the
// work is abandoned.
Map *place_dungeon(const Graph *graph, Random *random, Work *work);

#endif
