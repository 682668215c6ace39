// A flight either ties two given rooms or reaches for a level, and lands wherever it can. Of those
// that reach, the graph gives a far end to the ones that the map needs to hold together. Any other
// leads off the map if there is nowhere near for it to land.
#include "place/dungeon/ties.h"

#include "base/heap.h"
#include "place/dungeon/wells.h"
#include "place/shared/price.h"

enum {
    ROUNDS = 4,
    LANDINGS_TRIED = 5,
    FARTHEST_LANDING_CELLS = 30,
    FLAWS_PER_UNCHARTED_FLIGHT = 3,
    HALO_STEP_CELLS = 4,
};

// One round of digging all the flights.
typedef struct {
    const Graph *graph;
    Work *work;
    Stack *plain; // without flights; here rooms ask for more room in the next round
    Stack *dug;
} Round;

static void ask_for_room(const Round *round, BlockPlace place) {
    block_at(round->plain->levels[place.layout], place.block)->halo += HALO_STEP_CELLS;
}

// The blocks of the spaces nearest to a room on another level, the nearest first.
static GArray *list_landings(const Layout *level, Rect room, int farthest) {
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    for (int i = 0; i < block_count(level); i++) {
        const Block *block = block_at(level, i);
        int gap = MAX(rect_gap(room, block->rect, AXIS_X), rect_gap(room, block->rect, AXIS_Y));
        if (gap <= farthest && block->role == BLOCK_SPACE && !block->figure.is_junction)
            heap_push(order, gap, i);
    }
    work_add(level->work, block_count(level) / 32);
    GArray *landings = ARRAY_OF(int);
    for (HeapEntry next; landings->len < LANDINGS_TRIED && heap_pop(order, &next);)
        append_int(landings, next.item);
    return landings;
}

// Lands a flight in or near whichever of the nearest spaces of its level is easiest to reach.
static bool land_flight(const Round *round, int index, BlockPlace from) {
    const Link *link = link_at(round->graph, index);
    bool must_land = end_is_space(link->to);
    bool is_small = space_count(round->graph) <= SMALL_MAP_SPACES;
    g_autoptr(GArray) landings =
        list_landings(round->dug->levels[link->reaches_level],
                      block_at(round->dug->levels[from.layout], from.block)->rect,
                      must_land || is_small ? G_MAXINT : FARTHEST_LANDING_CELLS);
    FlightSearch last = must_land                    ? SEARCH_ANYWHERE
                        : work_is_spent(round->work) ? SEARCH_NEAR
                        : is_small                   ? SEARCH_ANYWHERE
                                                     : SEARCH_FAR;
    for (FlightSearch search = SEARCH_NEAR; search <= last; search++)
        FOR_EACH (const int, landing, landings)
            if (add_flight(round->dug, round->graph,
                           &(Tie){.link = index, .ends = {from, {link->reaches_level, *landing}}},
                           search))
                return true;
    return false;
}

static bool add_reaching_flight(const Round *round, int index, BlockPlace from) {
    if (land_flight(round, index, from))
        return true;
    ask_for_room(round, from);
    if (end_is_space(link_at(round->graph, index)->to))
        return false;
    for (FlightSearch search = SEARCH_NEAR; search < SEARCH_COUNT; search++)
        if (add_uncharted_flight(round->dug, round->graph, index, from, search))
            return true;
    return false;
}

// Adds those that must land, or the others. Returns whether all found a place.
static bool add_reaching_flights(const Round *round, bool must_land) {
    const Graph *graph = round->graph;
    g_autofree int *blocks = ints_new(space_count(graph), NONE);
    for (int level = 1; level <= LIMIT_LEVELS; level++) {
        const Layout *layout = round->plain->levels[level];
        for (int i = 0; layout && i < block_count(layout); i++)
            if (block_at(layout, i)->role == BLOCK_SPACE)
                blocks[block_at(layout, i)->space] = i;
    }
    bool is_whole = true;
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        int space = link_first_space(link);
        if (link->reaches_level && end_is_space(link->to) == must_land)
            is_whole &= add_reaching_flight(
                round, i, (BlockPlace){space_at(graph, space)->floor.level, blocks[space]});
    }
    return is_whole;
}

int count_flaws(const Stack *stack) {
    int count = 0;
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        count += stack->levels[level] ? count_underpasses(stack->levels[level]) : 0;
    FOR_EACH (const Flight, flight, stack->flights)
        count += flight_is_charted(flight) ? 0 : FLAWS_PER_UNCHARTED_FLIGHT;
    return count;
}

// Asks for more room round both its rooms if it has no place, or needs an underpass.
static bool add_tied_flight(const Round *round, const Tie *tie) {
    int routes[2];
    for (int end = 0; end < 2; end++)
        routes[end] = route_count(round->dug->levels[tie->ends[end].layout]);
    bool is_dug = false;
    for (FlightSearch search = SEARCH_NEAR; !is_dug && search < SEARCH_COUNT; search++)
        is_dug = add_flight(round->dug, round->graph, tie, search);
    bool is_cramped = !is_dug;
    for (int end = 0; end < 2; end++) {
        const Layout *level = round->dug->levels[tie->ends[end].layout];
        is_cramped |=
            route_count(level) > routes[end] && route_crosses(level, route_at(level, routes[end]));
    }
    for (int end = 0; is_cramped && end < 2; end++)
        ask_for_room(round, tie->ends[end]);
    return is_dug;
}

// Returns whether all found a place.
static bool add_flights(const Round *round) {
    bool is_whole = true;
    FOR_EACH (const Tie, tie, round->dug->ties)
        is_whole &= add_tied_flight(round, tie);
    return is_whole && add_reaching_flights(round, true) && add_reaching_flights(round, false);
}

// Reaching flights are so many in a large map that some always have flaws, in whichever round.
static bool is_worth_more_rounds(const Stack *best, const Graph *graph, const Work *work) {
    return !work_is_spent(work) &&
           (space_count(graph) <= SMALL_MAP_SPACES || best->flights->len == best->ties->len);
}

Stack *stack_with_flights(Stack *stack, const Graph *graph, Work *work) {
    if (graph_deepest_level(graph) == 1)
        return stack_copy(stack);
    int least = count_flaws(stack);
    int fewest = G_MAXINT;
    Stack *best = NULL;
    for (int round = 0; fewest > least && round < (best ? ROUNDS : 3 * ROUNDS); round++) {
        if (best && !is_worth_more_rounds(best, graph, work))
            break;
        if ((round > 0 || stack->ties->len) &&
            !compact_together(stack->levels, LIMIT_LEVELS + 1, stack->ties))
            break;
        g_autoptr(Stack) dug = stack_copy(stack);
        if (!add_flights(&(Round){.graph = graph, .work = work, .plain = stack, .dug = dug}) ||
            count_flaws(dug) >= fewest)
            continue;
        fewest = count_flaws(dug);
        stack_free(best);
        best = g_steal_pointer(&dug);
    }
    return best;
}
