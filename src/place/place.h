// From a graph to a map.
#ifndef ROLLMAP_PLACE_PLACE_H
#define ROLLMAP_PLACE_PLACE_H

#include "base/error.h"
#include "model/map.h"

// Fails only if no way is found to fit it within the limit on a level's extent.
Map *place_graph(const Graph *graph, uint64_t seed, GError **error);

#endif
