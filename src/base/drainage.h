// The cheapest way from every place on a grid to an outlet.
#ifndef ROLLMAP_BASE_DRAINAGE_H
#define ROLLMAP_BASE_DRAINAGE_H

#include "base/grid.h"

// The price of the step from a place to its neighbour, or NONE if it cannot be taken.
typedef int StepPrice(const void *context, Point from, Side heading);

// `outlets` holds the price of leaving at each place, or NONE. Returns for each place the Side of
// its next step: SIDE_NONE at an outlet, and NONE where none can be reached. Places that free steps
// join all drain by one way.
Grid *drain_to_outlets(const Grid *outlets, StepPrice *price, const void *context);

#endif
