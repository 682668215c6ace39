// A void that takes most of a room's floor, and the catwalks over it.
#ifndef ROLLMAP_FURNISH_GULF_H
#define ROLLMAP_FURNISH_GULF_H

#include "furnish/room.h"

// Leaves a ledge all round, and an island under whatever stands in the middle.
void place_gulf(Room *room, Furnishing furnishing);
// Adds one piece of a gulf, a catwalk, a slope or a collapse.
void put_break(Room *room, Symbol kind, Rect cells, Side facing, bool secret);

#endif
