#include "place/place.h"

#include "model/walk.h"
#include "place/build.h"
#include "place/cluster.h"
#include "place/furniture.h"
#include "place/ties.h"

enum { MOST_STACKINGS = 4 };

// Returns NULL if a level would be too large.
static Map *place_freely(const Graph *graph, Random *random) {
    g_autoptr(Parts) parts = parts_new(graph, random);
    for (int i = 0; i < MOST_STACKINGS; i++) {
        g_autoptr(Stack) stack = stack_pieces(parts, random);
        if (!stack)
            return NULL;
        g_autoptr(Stack) whole = stack_with_flights(stack, graph);
        if (whole)
            return build_map(graph, whole);
    }
    return NULL;
}

Map *place_graph(const Graph *graph, uint64_t seed, GError **error) {
    Random placement = random_stream(seed, STREAM_PLACEMENT);
    bool is_cluster = space_at(graph, 0)->die.top != 0;
    Map *map = is_cluster ? place_cluster(graph, &placement) : place_freely(graph, &placement);
    if (!map) {
        fail(error, ERROR_INPUT, "these rooms would pass the limit of %d cells a side for a level",
             LIMIT_EXTENT_CELLS);
        return NULL;
    }
    graph_number_spaces(map->graph);
    Random furniture = random_stream(seed, STREAM_FURNITURE);
    place_furniture(map, &furniture);
    return map;
}
