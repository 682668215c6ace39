// From a graph to a map with floors, openings and flights. Furniture is the next stage.
#ifndef ROLLMAP_PLACE_PLACE_H
#define ROLLMAP_PLACE_PLACE_H

#include "base/cancel.h"
#include "base/error.h"
#include "model/map.h"
#include "place/shared/work.h"

// Fails only if it is too tangled for any amount of work that is worth waiting for, if no way is
// found to fit it within the limit on a level's extent, or soon after `cancel`, which may be NULL,
// says that the work is abandoned.
Map *place_graph(const Graph *graph, uint64_t seed, const Cancel *cancel, GError **error);
// The same, for a caller that wants to read the count of steps afterwards.
Map *place_graph_counting(const Graph *graph, uint64_t seed, Work *work, GError **error);

#endif
