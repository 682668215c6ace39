#include "place/place.h"

#include "base/limits.h"
#include "model/space_figure.h"
#include "model/walk.h"
#include "place/building/building_plan.h"
#include "place/cluster/cluster_plan.h"
#include "place/dungeon/dungeon_plan.h"

// The ceiling on work, which is a few times what a usual map of any size takes.
enum { BASE_STEPS = 2000000, STEPS_PER_SPACE = 4000, CEILINGS_TO_GIVE_UP = 25 };

// Annealing a cluster takes a set number of moves for each room, so its work needs no ceiling.
static Map *place_dice(const Graph *graph, Random *random, Work *work G_GNUC_UNUSED) {
    return place_cluster(graph, random);
}

// A placer gives floors, openings and flights, or returns NULL if a level would be too large.
typedef Map *PlaceFunction(const Graph *graph, Random *random, Work *work);

// A graph names its row by one of PLACER_NAMES.
static PlaceFunction *const PLACERS[] = {
    [PLACER_DUNGEON] = place_dungeon,
    [PLACER_CLUSTER] = place_dice,
    [PLACER_BUILDING] = place_building,
};
G_STATIC_ASSERT(G_N_ELEMENTS(PLACERS) == PLACER_COUNT);

Map *place_graph_counting(const Graph *graph, uint64_t seed, Work *work, GError **error) {
    Random placement = random_stream(seed, STREAM_PLACEMENT);
    gint64 ceiling = BASE_STEPS + (gint64)STEPS_PER_SPACE * space_count(graph);
    work->ceiling = work->ceiling ? work->ceiling : ceiling;
    work->last_step = work->last_step ? work->last_step : CEILINGS_TO_GIVE_UP * ceiling;
    Map *map = PLACERS[graph->placer](graph, &placement, work);
    if (!map && work_is_exhausted(work)) {
        fail(error, ERROR_INPUT,
             "these links are too tangled to lay out; remove some, or split the map into several");
        return NULL;
    }
    if (work->is_abandoned || cancel_requested(work->cancel)) {
        map_free(map);
        fail(error, ERROR_IO, "the map was abandoned before its rooms were placed");
        return NULL;
    }
    if (!map) {
        fail(error, ERROR_INPUT,
             "these rooms and links do not fit within the limit of %d cells a side for a level",
             LIMIT_EXTENT_CELLS);
        return NULL;
    }
    graph_fit_figures(map->graph);
    graph_number_spaces(map->graph);
    graph_keep_wished_numbers(map->graph);
    return map;
}

Map *place_graph(const Graph *graph, uint64_t seed, const Cancel *cancel, GError **error) {
    return place_graph_counting(graph, seed, &(Work){.cancel = cancel}, error);
}
