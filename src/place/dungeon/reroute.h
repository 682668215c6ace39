// Digs routes anew, where the order in which they were dug left them worse than they need be.
#ifndef ROLLMAP_PLACE_DUNGEON_REROUTE_H
#define ROLLMAP_PLACE_DUNGEON_REROUTE_H

#include "dice/random.h"
#include "place/shared/layout.h"

// Lays a route that has no path, under others if it must. Returns false if there is no way at all.
bool dig_somehow(Layout *layout, Route *route, Random *random);
// The same, for a layout with too many crossings to mind one more.
bool dig_hastily(Layout *layout, Route *route, Random *random);
// Frees a route that others have shut in, by digging those again after it. One of its blocks may be
// lifted, and is then placed.
bool dig_before_others(Layout *layout, Route *route, Random *random);
// Returns whether it found a cheaper path for a route that has one.
bool dig_again(Layout *layout, Route *route, Random *random);

#endif
