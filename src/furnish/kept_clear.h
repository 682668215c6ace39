// Floor that furniture must leave bare, beside the doorways.
#ifndef ROLLMAP_FURNISH_KEPT_CLEAR_H
#define ROLLMAP_FURNISH_KEPT_CLEAR_H

#include "furnish/room.h"

// Keeps the free floor nearest the middle for the room's number.
void keep_room_for_number(Room *room);
// A gap in the furniture would point at a secret door if only such doors had one. So every room of
// a size has as many gaps, and its secret doors are among them.
void keep_false_doorways(Room *room);
// In a yard, a lane from its gate to each other wide door, such as a stable's.
void keep_cart_lanes(Room *room);
// From above, either end of a house's stairs may be taken for the foot, so both are left bare.
void keep_stair_ends_bare(Room *room);
// One of those gaps, kept before the groups can take every wall.
void keep_twin_of_secret_door(Room *room);

// Only what the room must have may stand on the grating over a channel.
void keep_gratings_clear(Room *room);

#endif
