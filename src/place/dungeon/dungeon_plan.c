#include "place/dungeon/dungeon_plan.h"

#include "place/dungeon/build.h"
#include "place/dungeon/ties.h"

enum { MOST_STACKINGS = 5 };

// A small map starts over if its flights must cross.
Map *place_dungeon(const Graph *graph, Random *random, Work *work) {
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
