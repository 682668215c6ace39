#include "place/place.h"

#include "model/space_figure.h"
#include "model/walk.h"
#include "place/building/cluster_plan.h"
#include "place/dungeon/build.h"
#include "place/dungeon/ties.h"

enum { MOST_STACKINGS = 5 };
// The ceiling on work, which is a few times what a usual map of any size takes.
enum { BASE_STEPS = 2000000, STEPS_PER_SPACE = 4000, CEILINGS_TO_GIVE_UP = 25 };

// Returns NULL if a level would be too large. A small map starts over if its flights must cross.
static Map *place_dungeon(const Graph *graph, Random *random, Work *work) {
    g_autoptr(Parts) parts = parts_new(graph, random, work);
    g_autoptr(Stack) best = NULL;
    int fewest = G_MAXINT;
    for (int i = 0; i < MOST_STACKINGS; i++) {
        g_autoptr(Stack) stack = stack_pieces(parts, random);
        if (!stack)
            break;
        int within_levels = count_flaws(stack);
        g_autoptr(Stack) whole = stack_with_flights(stack, graph, work);
        if (whole && count_flaws(whole) < fewest) {
            fewest = count_flaws(whole);
            stack_free(best);
            best = g_steal_pointer(&whole);
        }
        if (best && (fewest <= within_levels || space_count(graph) > SMALL_MAP_SPACES ||
                     work_is_spent(work)))
            break;
    }
    return best && !work->is_abandoned ? build_map(graph, best, random) : NULL;
}

// Annealing a cluster takes a set number of moves for each room, so its work needs no ceiling.
static Map *place_building(const Graph *graph, Random *random, Work *work G_GNUC_UNUSED) {
    return place_cluster(graph, random);
}

// A placer gives floors, openings and flights, or returns NULL if a level would be too large.
typedef Map *PlaceFunction(const Graph *graph, Random *random, Work *work);

// A graph names its row by one of PLACER_NAMES.
static PlaceFunction *const PLACERS[] = {
    [PLACER_DUNGEON] = place_dungeon,
    [PLACER_CLUSTER] = place_building,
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
    return map;
}

Map *place_graph(const Graph *graph, uint64_t seed, const Cancel *cancel, GError **error) {
    return place_graph_counting(graph, seed, &(Work){.cancel = cancel}, error);
}
