// The stages that take a graph to a finished map.
#ifndef ROLLMAP_API_PIPELINE_H
#define ROLLMAP_API_PIPELINE_H

#include "api/workspace.h"

// Notes in a graph how to make it again, and gives it the title that was asked for.
void record_origin(rollmap *rm, Graph *graph);
// Places and furnishes a graph, and rolls its people.
Map *place_and_stock(rollmap *rm, const Graph *graph, const Request *request, GError **error);
// The last stage, after which nothing moves: markers for the people, and ids.
void finish_map(Map *map, uint64_t seed);

#endif
