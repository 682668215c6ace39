// Positions on a line, tied by limits and prices on their differences. Solving finds the cheapest
// whole-number positions.
#ifndef ROLLMAP_PLACE_DUNGEON_CONSTRAINT_SOLVER_H
#define ROLLMAP_PLACE_DUNGEON_CONSTRAINT_SOLVER_H

#include "base/array.h"
#include "place/shared/work.h"

typedef struct Tension Tension;

Tension *tension_new(void);
void tension_free(Tension *tension);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tension, tension_free)

// Adds a position, and returns its index.
int tension_add(Tension *tension, int position);
int tension_position(const Tension *tension, int index);

// Keeps `high` at least `distance` above `low`. That must hold already.
void tension_keep(Tension *tension, int low, int high, int distance);
// Charges `price` for each unit by which `high` is less than `distance` above `low`.
void tension_push(Tension *tension, int low, int high, int distance, int price);
// Charges `price` for each unit by which it is more.
void tension_pull(Tension *tension, int low, int high, int distance, int price);

// After `most_steps`, or if the work is abandoned, it stops short of the cheapest positions. Every
// limit is still kept.
void tension_solve(Tension *tension, gint64 most_steps, Work *work);

#endif
