// Stairs and ladders that stand inside both of the rooms that they join.
#ifndef ROLLMAP_PLACE_SHARED_STAIR_WELLS_H
#define ROLLMAP_PLACE_SHARED_STAIR_WELLS_H

#include "place/shared/site.h"

// Puts a link's flight on cells that its rooms have on both levels. `doors` holds, for each of the
// two, a grid of prices for cells that doors still need; either may be NULL. Returns false if the
// rooms have no free cell in common.
bool place_flight_between(Site *upper, Site *lower, int link, const Grid *const doors[2]);

#endif
