#include "place/ties.h"

#include "base/heap.h"
#include "place/price.h"
#include "place/wells.h"

enum { ROUNDS = 4, LANDINGS_TRIED = 5 };

// Lands a flight in or near whichever of the nearest spaces of its level is easiest to reach.
static bool add_reaching_flight(Stack *stack, const Graph *graph, int index, BlockPlace from) {
    int level = link_at(graph, index)->reaches_level;
    Rect room = block_at(stack->levels[from.layout], from.block)->rect;
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    for (int i = 0; i < block_count(stack->levels[level]); i++) {
        const Block *block = block_at(stack->levels[level], i);
        if (block->role == BLOCK_SPACE && !block->figure.is_junction)
            heap_push(order,
                      MAX(rect_gap(room, block->rect, AXIS_X), rect_gap(room, block->rect, AXIS_Y)),
                      i);
    }
    int nearest[LANDINGS_TRIED];
    int count = 0;
    for (HeapEntry next; count < LANDINGS_TRIED && heap_pop(order, &next);)
        nearest[count++] = next.item;
    static const FlightSearch SEARCHES[] = {SEARCH_NEAR, SEARCH_FAR, SEARCH_ANYWHERE};
    for (int i = 0; i < count * COUNT_OF(SEARCHES); i++)
        if (add_flight(stack, graph,
                       &(Tie){.link = index, .ends = {from, {level, nearest[i % count]}}},
                       SEARCHES[i / count]))
            return true;
    return false;
}

// Returns the number that found no place. Their rooms ask for more room in `plain`.
static int add_reaching_flights(Stack *dug, Stack *plain, const Graph *graph) {
    g_autofree int *blocks = ints_new(space_count(graph), NONE);
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        for (int i = 0; plain->levels[level] && i < block_count(plain->levels[level]); i++)
            if (block_at(plain->levels[level], i)->role == BLOCK_SPACE)
                blocks[block_at(plain->levels[level], i)->space] = i;
    int missing = 0;
    for (int i = 0; i < link_count(graph); i++) {
        int space = link_first_space(link_at(graph, i));
        BlockPlace from = {space_at(graph, space)->level, blocks[space]};
        if (!link_at(graph, i)->reaches_level || add_reaching_flight(dug, graph, i, from))
            continue;
        block_at(plain->levels[from.layout], from.block)->halo += 4;
        missing++;
    }
    return missing;
}

int count_all_underpasses(const Stack *stack) {
    int count = 0;
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        count += stack->levels[level] ? count_underpasses(stack->levels[level]) : 0;
    return count;
}

// Asks for more room round both rooms of each flight that had no place, or needed an underpass.
// Returns the number of those with no place.
static int add_flights(Stack *dug, Stack *plain, const Graph *graph) {
    int missing = 0;
    FOR_EACH (const Tie, tie, dug->ties) {
        int routes[2];
        for (int end = 0; end < 2; end++)
            routes[end] = route_count(dug->levels[tie->ends[end].layout]);
        bool is_dug = add_flight(dug, graph, tie, SEARCH_ANYWHERE);
        bool is_cramped = !is_dug;
        for (int end = 0; end < 2; end++) {
            const Layout *level = dug->levels[tie->ends[end].layout];
            is_cramped |= route_count(level) > routes[end] &&
                          route_crosses(level, route_at(level, routes[end]));
        }
        for (int end = 0; is_cramped && end < 2; end++)
            block_at(plain->levels[tie->ends[end].layout], tie->ends[end].block)->halo += 4;
        missing += !is_dug;
    }
    return missing + add_reaching_flights(dug, plain, graph);
}

Stack *stack_with_flights(Stack *stack, const Graph *graph) {
    if (graph_deepest_level(graph) == 1)
        return stack_copy(stack);
    int least = count_all_underpasses(stack);
    int fewest = G_MAXINT;
    Stack *best = NULL;
    for (int round = 0; fewest > least && round < (best ? ROUNDS : 3 * ROUNDS); round++) {
        if ((round > 0 || stack->ties->len) &&
            !compact_together(stack->levels, LIMIT_LEVELS + 1, stack->ties))
            break;
        g_autoptr(Stack) dug = stack_copy(stack);
        if (add_flights(dug, stack, graph) > 0 || count_all_underpasses(dug) >= fewest)
            continue;
        fewest = count_all_underpasses(dug);
        stack_free(best);
        best = g_steal_pointer(&dug);
    }
    return best;
}
