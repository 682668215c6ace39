// Places a graph as a building: rooms share walls within one outline, and storeys stand on each
// other.
#ifndef ROLLMAP_PLACE_BUILDING_BUILDING_PLAN_H
#define ROLLMAP_PLACE_BUILDING_BUILDING_PLAN_H

#include "model/map.h"
#include "place/shared/work.h"

// The map has floors, openings and flights. A graph that makes no house goes to the dungeon placer,
// and its map names that one. Returns NULL only where that does.
Map *place_building(const Graph *graph, Random *random, Work *work);

#endif
