// Places a graph whose rooms have dice: rooms share walls as their dice touch.
#ifndef ROLLMAP_PLACE_CLUSTER_CLUSTER_PLAN_H
#define ROLLMAP_PLACE_CLUSTER_CLUSTER_PLAN_H

#include "dice/random.h"
#include "model/map.h"

// The map has floors, openings and flights, but no furniture. Returns NULL if a level would be too
// large.
Map *place_cluster(const Graph *graph, Random *random);

#endif
