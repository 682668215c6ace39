// What takes a stretch of corridor from wall to wall: a gulf, a slope or a collapse.
#ifndef ROLLMAP_FURNISH_SPANS_H
#define ROLLMAP_FURNISH_SPANS_H

#include "furnish/room.h"

// Whether a room is nowhere broader than a corridor.
bool room_is_narrow(const Room *room);
// Places nothing if no straight stretch is free.
void place_span(Room *room, Furnishing furnishing);

#endif
