// Digs one route between two blocks.
#ifndef ROLLMAP_PLACE_DIG_H
#define ROLLMAP_PLACE_DIG_H

#include "place/layout.h"

// These lay the cheapest path and return true, unless it would cost `ceiling` or more. A ceiling
// above the price of an underpass allows one.

// Both blocks are placed.
bool dig_route(Layout *layout, Route *route, int ceiling);
// One block is placed. Digs on until there is room for the other, and places it there.
bool dig_to_free_ground(Layout *layout, Route *route, int ceiling);

// What digging a route would cost if nothing were in its way, wherever its blocks' boxes are.
int dig_estimate(const Layout *layout, const Route *route);
// Whether a route could run straight between its blocks' boxes. One of them may be lifted.
bool dig_can_run_straight(const Layout *layout, const Route *route);

#endif
