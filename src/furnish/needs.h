// What a room must have, because its words name it, set out among its counted groups.
#ifndef ROLLMAP_FURNISH_NEEDS_H
#define ROLLMAP_FURNISH_NEEDS_H

#include "furnish/room.h"
#include "theme/narrator.h"

// Hidden things are not among them. With a `narrator`, words that name what does not fit are rolled
// again, which may change the room's interior.
void place_needs_and_groups(Room *room, Narrator *narrator);

#endif
