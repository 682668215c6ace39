// Finds a good floor plan by simulated annealing.
#ifndef ROLLMAP_PLACE_HOUSE_PLAN_SEARCH_H
#define ROLLMAP_PLACE_HOUSE_PLAN_SEARCH_H

#include "place/house/floor_plan.h"
#include "place/shared/work.h"

// Returns NULL if it finds none in which every room has floor, or once the work is abandoned. The
// plan may leave links unmade.
FloorPlan *search_floor_plan(const HouseBrief *brief, Random *random, Work *work);

#endif
