// Positions on a line, tied by limits and prices on their differences. Solving finds the cheapest
// whole-number positions.
#ifndef ROLLMAP_PLACE_DUNGEON_CONSTRAINT_SOLVER_H
#define ROLLMAP_PLACE_DUNGEON_CONSTRAINT_SOLVER_H

#include "base/array.h"
#include "place/shared/work.h"

typedef struct ConstraintSolver ConstraintSolver;

ConstraintSolver *solver_new(void);
void solver_free(ConstraintSolver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ConstraintSolver, solver_free)

// Adds a position, and returns its index.
int solver_add_variable(ConstraintSolver *solver, int position);
int solver_position(const ConstraintSolver *solver, int index);

// Keeps `high` at least `distance` above `low`. That must hold already.
void solver_keep(ConstraintSolver *solver, int low, int high, int distance);
// Charges `price` for each unit by which `high` is less than `distance` above `low`.
void solver_push(ConstraintSolver *solver, int low, int high, int distance, int price);
// Charges `price` for each unit by which it is more.
void solver_pull(ConstraintSolver *solver, int low, int high, int distance, int price);

// After `most_steps`, or if the work is abandoned, it stops short of the cheapest positions. Every
// limit is still kept.
void solver_solve(ConstraintSolver *solver, gint64 most_steps, Work *work);

#endif
