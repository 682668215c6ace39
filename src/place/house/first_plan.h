// A plan for annealing to start from, in which linked rooms already lie near each other.
#ifndef ROLLMAP_PLACE_HOUSE_FIRST_PLAN_H
#define ROLLMAP_PLACE_HOUSE_FIRST_PLAN_H

#include "place/house/floor_plan.h"

// It is not cut or priced yet.
FloorPlan *first_floor_plan(const HouseBrief *brief, Random *random);

#endif
