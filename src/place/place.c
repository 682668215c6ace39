#include "place/place.h"

#include "model/walk.h"
#include "place/cluster.h"
#include "place/furniture.h"

Map *place_graph(const Graph *graph, uint64_t seed, GError **error) {
    Random placement = random_stream(seed, STREAM_PLACEMENT);
    Map *map = place_cluster(graph, &placement, error);
    if (!map)
        return NULL;
    graph_number_spaces(map->graph);
    Random furniture = random_stream(seed, STREAM_FURNITURE);
    place_furniture(map, &furniture);
    return map;
}
