// This is the dual of a minimum-cost flow, solved by successive shortest paths. A tie that is
// strained carries its price as a force. A position with force left over moves, with whatever it
// bumps into, until it meets an opposite force. No move breaks a limit.
#include "place/dungeon/constraint_solver.h"

#include "base/heap.h"

enum {
    UNBREAKABLE = G_MAXINT / 2,
    FIRST_SEARCH_VARIABLES = 256,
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
} Variable;

struct ConstraintSolver {
    GArray *variables, *arcs;
    int search;
    GArray *heap;    // variables that are reached only after a further move
    GArray *reached; // of int: variables that the move so far reaches
};

static Variable *variable_at(const ConstraintSolver *solver, int index) {
    return &AT(solver->variables, Variable, index);
}

static Arc *arc_at(const ConstraintSolver *solver, int index) {
    return &AT(solver->arcs, Arc, index);
}

ConstraintSolver *solver_new(void) {
    ConstraintSolver *solver = g_new(ConstraintSolver, 1);
    *solver = (ConstraintSolver){.variables = ARRAY_OF(Variable),
                                 .arcs = ARRAY_OF(Arc),
                                 .heap = ARRAY_OF(HeapEntry),
                                 .reached = ARRAY_OF(int)};
    return solver;
}

void solver_free(ConstraintSolver *solver) {
    g_array_unref(solver->variables);
    g_array_unref(solver->arcs);
    g_array_unref(solver->heap);
    g_array_unref(solver->reached);
    g_free(solver);
}

int solver_add_variable(ConstraintSolver *solver, int position) {
    Variable variable = {.position = position, .first_arc = NONE};
    g_array_append_val(solver->variables, variable);
    return length_of(solver->variables) - 1;
}

int solver_position(const ConstraintSolver *solver, int index) {
    return variable_at(solver, index)->position;
}

void solver_push(ConstraintSolver *solver, int low, int high, int distance, int price) {
    if (price <= 0)
        return;
    Variable *lower = variable_at(solver, low);
    Variable *higher = variable_at(solver, high);
    int force = higher->position - lower->position < distance ? price : 0;
    g_assert(force != UNBREAKABLE);
    higher->force += force;
    lower->force -= force;
    Arc arcs[] = {
        {.to = high, .next = lower->first_arc, .distance = distance, .strength = price - force},
        {.to = low, .next = higher->first_arc, .distance = -distance, .strength = force}};
    lower->first_arc = length_of(solver->arcs);
    higher->first_arc = lower->first_arc + 1;
    g_array_append_vals(solver->arcs, arcs, 2);
}

void solver_keep(ConstraintSolver *solver, int low, int high, int distance) {
    solver_push(solver, low, high, distance, UNBREAKABLE);
}

void solver_pull(ConstraintSolver *solver, int low, int high, int distance, int price) {
    // NOLINTNEXTLINE(readability-suspicious-call-argument): a pull is a push the other way
    solver_push(solver, high, low, -distance, price);
}

// Returns a variable with opposite force that the move has now reached, or NONE.
static int reach_neighbours(ConstraintSolver *solver, const Variable *variable,
                            int *reached_count) {
    for (int index = variable->first_arc; index != NONE; index = arc_at(solver, index)->next) {
        const Arc *arc = arc_at(solver, index);
        Variable *next = variable_at(solver, arc->to);
        int slack = variable->slack + next->position - variable->position - arc->distance;
        if (!arc->strength || (next->search == solver->search && next->slack <= slack))
            continue;
        next->search = solver->search;
        next->slack = slack;
        next->via = index;
        if (slack > variable->slack) {
            heap_push(solver->heap, slack, arc->to);
            continue;
        }
        AT(solver->reached, int, (*reached_count)++) = arc->to;
        if (next->force < 0)
            return arc->to;
    }
    return NONE;
}

// Moves a variable up as far as it takes to meet an opposite force, and returns where that is.
// Returns NONE, with nothing moved, if it would have to push more than `most` variables along.
static int move_to_resistance(ConstraintSolver *solver, int start, int most, Work *work) {
    int *reached = &AT(solver->reached, int, 0);
    int count = 1;
    int found = NONE;
    reached[0] = start;
    variable_at(solver, start)->search = ++solver->search;
    variable_at(solver, start)->slack = 0;
    g_array_set_size(solver->heap, 0);
    for (int visited = 0; found == NONE && count <= most;) {
        HeapEntry next = {0};
        if (visited < count) {
            found = reach_neighbours(solver, variable_at(solver, reached[visited++]), &count);
        } else if (!heap_pop(solver->heap, &next)) {
            g_assert_not_reached(); // a force's own tie leads to its opposite
        } else if (next.priority == variable_at(solver, next.item)->slack) {
            reached[count++] = next.item;
            found = variable_at(solver, next.item)->force < 0 ? next.item : NONE;
        }
    }
    work_add(work, count);
    if (found == NONE)
        return NONE;
    int move = variable_at(solver, found)->slack;
    for (int i = 0; move && i < count; i++)
        variable_at(solver, reached[i])->position += move - variable_at(solver, reached[i])->slack;
    return found;
}

static void pass_force(ConstraintSolver *solver, int start, int end) {
    int force = MIN(variable_at(solver, start)->force, -variable_at(solver, end)->force);
    for (int at = end; at != start; at = arc_at(solver, variable_at(solver, at)->via ^ 1)->to)
        force = MIN(force, arc_at(solver, variable_at(solver, at)->via)->strength);
    for (int at = end; at != start; at = arc_at(solver, variable_at(solver, at)->via ^ 1)->to) {
        arc_at(solver, variable_at(solver, at)->via)->strength -= force;
        arc_at(solver, variable_at(solver, at)->via ^ 1)->strength += force;
    }
    variable_at(solver, start)->force -= force;
    variable_at(solver, end)->force += force;
}

// Forces that balance close by go first. They are most of them, and gain the most for their work.
void solver_solve(ConstraintSolver *solver, gint64 most_steps, Work *work) {
    int count = length_of(solver->variables);
    gint64 last_step = work->steps + most_steps;
    g_array_set_size(solver->reached, count);
    for (int most = FIRST_SEARCH_VARIABLES, searched = 0; searched < count;
         searched = most, most *= 8) {
        for (int i = count - 1; i >= 0; i--) {
            while (variable_at(solver, i)->force > 0) {
                if (work->steps > last_step || work->is_abandoned)
                    return;
                int end = move_to_resistance(solver, i, most, work);
                if (end == NONE)
                    break;
                pass_force(solver, i, end);
            }
        }
    }
}
