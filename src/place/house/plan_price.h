// What makes a floor plan a good house, as a price.
#ifndef ROLLMAP_PLACE_HOUSE_PLAN_PRICE_H
#define ROLLMAP_PLACE_HOUSE_PLAN_PRICE_H

#include "place/house/cutting.h"

// The faults of a room that has no floor. A plan with that many cannot be built.
enum { FAULTS_OF_VANISHED_ROOM = 1000 };

// Cuts the plan and sets its price and faults. `unmade` is the price of a link that it does not
// make. It may give up, and return IMPOSSIBLE, once the price is known to pass `ceiling`.
int price_floor_plan(FloorPlan *plan, int unmade, int ceiling);

#endif
