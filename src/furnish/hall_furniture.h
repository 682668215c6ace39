// What a hall has for being a hall, whatever the room is used for.
#ifndef ROLLMAP_FURNISH_HALL_FURNITURE_H
#define ROLLMAP_FURNISH_HALL_FURNITURE_H

#include "furnish/room.h"

// Fills the niches, and adds the groups of the hall's own interior unless the room has a grand one.
// Other rooms get nothing.
void furnish_hall(Room *room);

// Fills the alcoves of a level's ways, while their rooms still have their carving.
void furnish_alcoves(const Site *site);

// The interior for a built passage that is wide enough to walk past things; or NULL.
const Interior *interior_of_wide_way(const Graph *graph, int space);

#endif
