// Puts a link's door into the wall that its two ends share, or into an outer wall.
#ifndef ROLLMAP_PLACE_BUILDING_DOORWAYS_H
#define ROLLMAP_PLACE_BUILDING_DOORWAYS_H

#include "place/building/construction.h"

// The places for an opening from a space to `beyond`, which may be NONE, as an array of Opening.
GArray *list_door_spots(const Site *site, int space, int beyond, int width);
// Whether the drawn wall follows this side of a cell closely enough for a door or a window.
static const double DOOR_LEEWAY = 0.28;
// `leeway` is how far a curved wall may stand in from the cell's edge.
bool wall_is_straight(const Site *site, Point cell, Side side, double leeway);

// Whether a link is made by a doorway, rather than by a flight.
bool link_needs_doorway(const Graph *graph, const Link *link);
// Makes each such link whose ends have their floors and a wall for it.
void add_doorways(Construction *construction);

#endif
