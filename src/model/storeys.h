// The levels of a building, as storeys: 0 is the ground floor, 1 lies above it and -1 is a cellar.
#ifndef ROLLMAP_MODEL_STOREYS_H
#define ROLLMAP_MODEL_STOREYS_H

#include "model/graph.h"

// The level that stands on the ground, or 0 if the graph is of no building.
int graph_ground_level(const Graph *graph);
// Gives each level down to the deepest its surround. One without a name gets its usual one.
void graph_set_storeys(Graph *graph, int ground_level);
// Only the names. It does nothing to a graph that is of no building.
void graph_name_storeys(Graph *graph);

// False for a yard, a porch or NONE.
bool space_is_roofed(const Graph *graph, int space);

// Orders levels as one would go through them: a building from its ground floor up and then down
// into its cellars, and anything else from the top.
int level_rank(const Graph *graph, int level);

#endif
