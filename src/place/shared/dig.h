// Digs one route between two blocks.
#ifndef ROLLMAP_PLACE_SHARED_DIG_H
#define ROLLMAP_PLACE_SHARED_DIG_H

#include "place/shared/layout.h"

typedef struct {
    int ceiling; // a path must cost less
    bool may_cross;
    bool is_hasty; // takes a fair path soon, with little care for underpasses
} Budget;

// These lay the cheapest path within the budget, and return whether there was one.

// Both blocks are placed.
bool dig_route(Layout *layout, Route *route, Budget budget);
// One block is placed. Digs on until there is room for the other, and places it there.
bool dig_to_free_ground(Layout *layout, Route *route, Budget budget);

// What digging a route would cost if nothing were in its way, wherever its blocks' boxes are.
int dig_estimate(const Layout *layout, const Route *route);
// Whether a route could run straight between its blocks' boxes. One of them may be lifted.
bool dig_can_run_straight(const Layout *layout, const Route *route);

#endif
