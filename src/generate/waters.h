// Dice roll each stretch of shore and river by itself. This makes them parts of one land.
#ifndef ROLLMAP_GENERATE_WATERS_H
#define ROLLMAP_GENERATE_WATERS_H

#include "model/graph.h"

// For a cluster of open country: gathers its shores into one coast, and leads each river on to the
// rim. It closes no way, and marks what it changes as adjusted.
void join_waters(Graph *graph);

#endif
