// Stairs, ladders and shafts.
#ifndef ROLLMAP_PLACE_SHARED_FLIGHTS_H
#define ROLLMAP_PLACE_SHARED_FLIGHTS_H

#include "place/shared/site.h"

// Puts a link's flight inside a room, along the wall `side` if it can. Returns false if the room
// has no cell left for it.
bool place_flight_inside(Site *site, int room, int link, Side side, Feature *flight);
// Builds a well for stairs outside a room's wall, behind one of the cells of `stretch`. Returns
// false if there is no room for one.
bool place_stairwell(Site *site, int link, Rect stretch, Side side);
// Likewise for the chamber of an airlock.
bool place_airlock(Site *site, int link, Rect stretch, Side side);

#endif
