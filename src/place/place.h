// From a graph to a map.
#ifndef ROLLMAP_PLACE_PLACE_H
#define ROLLMAP_PLACE_PLACE_H

#include "base/error.h"
#include "model/map.h"

// Fails only if a level would pass the limit on its extent.
Map *place_graph(const Graph *graph, uint64_t seed, GError **error);

#endif
