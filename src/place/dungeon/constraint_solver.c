// This is the dual of a minimum-cost flow, solved by successive shortest paths. A tie that is
// strained carries its price as a force. A position with force left over moves, with whatever it
// bumps into, until it meets an opposite force. No move breaks a limit.
#include "place/dungeon/constraint_solver.h"

#include "base/heap.h"

enum {
    UNBREAKABLE = G_MAXINT / 2,
    FIRST_SEARCH_KNOTS = 256,
};

// A tie is two arcs, 2n and 2n + 1, one each way.
typedef struct {
    int to, next;
    int distance; // it bears force once `to` is only this far above its start
    int strength; // the force that it can still take up
} Arc;

typedef struct {
    int position;
    int force; // upward, and not yet balanced
    int first_arc;
    // For the search in hand.
    int search, slack, via;
} Knot;

struct Tension {
    GArray *knots, *arcs;
    int search;
    GArray *heap;    // knots that are reached only after a further move
    GArray *reached; // of int: knots that the move so far reaches
};

static Knot *knot_at(const Tension *tension, int index) {
    return &AT(tension->knots, Knot, index);
}

static Arc *arc_at(const Tension *tension, int index) {
    return &AT(tension->arcs, Arc, index);
}

Tension *tension_new(void) {
    Tension *tension = g_new(Tension, 1);
    *tension = (Tension){.knots = ARRAY_OF(Knot),
                         .arcs = ARRAY_OF(Arc),
                         .heap = ARRAY_OF(HeapEntry),
                         .reached = ARRAY_OF(int)};
    return tension;
}

void tension_free(Tension *tension) {
    g_array_unref(tension->knots);
    g_array_unref(tension->arcs);
    g_array_unref(tension->heap);
    g_array_unref(tension->reached);
    g_free(tension);
}

int tension_add(Tension *tension, int position) {
    Knot knot = {.position = position, .first_arc = NONE};
    g_array_append_val(tension->knots, knot);
    return length_of(tension->knots) - 1;
}

int tension_position(const Tension *tension, int index) {
    return knot_at(tension, index)->position;
}

void tension_push(Tension *tension, int low, int high, int distance, int price) {
    if (price <= 0)
        return;
    Knot *lower = knot_at(tension, low);
    Knot *higher = knot_at(tension, high);
    int force = higher->position - lower->position < distance ? price : 0;
    g_assert(force != UNBREAKABLE);
    higher->force += force;
    lower->force -= force;
    Arc arcs[] = {
        {.to = high, .next = lower->first_arc, .distance = distance, .strength = price - force},
        {.to = low, .next = higher->first_arc, .distance = -distance, .strength = force}};
    lower->first_arc = length_of(tension->arcs);
    higher->first_arc = lower->first_arc + 1;
    g_array_append_vals(tension->arcs, arcs, 2);
}

void tension_keep(Tension *tension, int low, int high, int distance) {
    tension_push(tension, low, high, distance, UNBREAKABLE);
}

void tension_pull(Tension *tension, int low, int high, int distance, int price) {
    // NOLINTNEXTLINE(readability-suspicious-call-argument): a pull is a push the other way
    tension_push(tension, high, low, -distance, price);
}

// Returns a knot with opposite force that the move has now reached, or NONE.
static int reach_neighbours(Tension *tension, const Knot *knot, int *reached_count) {
    for (int index = knot->first_arc; index != NONE; index = arc_at(tension, index)->next) {
        const Arc *arc = arc_at(tension, index);
        Knot *next = knot_at(tension, arc->to);
        int slack = knot->slack + next->position - knot->position - arc->distance;
        if (!arc->strength || (next->search == tension->search && next->slack <= slack))
            continue;
        next->search = tension->search;
        next->slack = slack;
        next->via = index;
        if (slack > knot->slack) {
            heap_push(tension->heap, slack, arc->to);
            continue;
        }
        AT(tension->reached, int, (*reached_count)++) = arc->to;
        if (next->force < 0)
            return arc->to;
    }
    return NONE;
}

// Moves a knot up as far as it takes to meet an opposite force, and returns where that is. Returns
// NONE, with nothing moved, if it would have to push more than `most` knots along.
static int move_to_resistance(Tension *tension, int start, int most, Work *work) {
    int *reached = &AT(tension->reached, int, 0);
    int count = 1;
    int found = NONE;
    reached[0] = start;
    knot_at(tension, start)->search = ++tension->search;
    knot_at(tension, start)->slack = 0;
    g_array_set_size(tension->heap, 0);
    for (int visited = 0; found == NONE && count <= most;) {
        HeapEntry next = {0};
        if (visited < count) {
            found = reach_neighbours(tension, knot_at(tension, reached[visited++]), &count);
        } else if (!heap_pop(tension->heap, &next)) {
            g_assert_not_reached(); // a force's own tie leads to its opposite
        } else if (next.priority == knot_at(tension, next.item)->slack) {
            reached[count++] = next.item;
            found = knot_at(tension, next.item)->force < 0 ? next.item : NONE;
        }
    }
    work_add(work, count);
    if (found == NONE)
        return NONE;
    int move = knot_at(tension, found)->slack;
    for (int i = 0; move && i < count; i++)
        knot_at(tension, reached[i])->position += move - knot_at(tension, reached[i])->slack;
    return found;
}

static void pass_force(Tension *tension, int start, int end) {
    int force = MIN(knot_at(tension, start)->force, -knot_at(tension, end)->force);
    for (int at = end; at != start; at = arc_at(tension, knot_at(tension, at)->via ^ 1)->to)
        force = MIN(force, arc_at(tension, knot_at(tension, at)->via)->strength);
    for (int at = end; at != start; at = arc_at(tension, knot_at(tension, at)->via ^ 1)->to) {
        arc_at(tension, knot_at(tension, at)->via)->strength -= force;
        arc_at(tension, knot_at(tension, at)->via ^ 1)->strength += force;
    }
    knot_at(tension, start)->force -= force;
    knot_at(tension, end)->force += force;
}

// Forces that balance close by go first. They are most of them, and gain the most for their work.
void tension_solve(Tension *tension, gint64 most_steps, Work *work) {
    int count = length_of(tension->knots);
    gint64 last_step = work->steps + most_steps;
    g_array_set_size(tension->reached, count);
    for (int most = FIRST_SEARCH_KNOTS, searched = 0; searched < count;
         searched = most, most *= 8) {
        for (int i = count - 1; i >= 0; i--) {
            while (knot_at(tension, i)->force > 0) {
                if (work->steps > last_step || work->is_abandoned)
                    return;
                int end = move_to_resistance(tension, i, most, work);
                if (end == NONE)
                    break;
                pass_force(tension, i, end);
            }
        }
    }
}
