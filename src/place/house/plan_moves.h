// The small changes by which annealing goes from one floor plan to the next.
#ifndef ROLLMAP_PLACE_HOUSE_PLAN_MOVES_H
#define ROLLMAP_PLACE_HOUSE_PLAN_MOVES_H

#include "place/house/floor_plan.h"

// Makes one at random, and marks the storeys that it touches as stale. Returns false if the one
// that it chose cannot be made, and then leaves the plan as it was.
bool change_floor_plan(FloorPlan *plan, Random *random);

#endif
