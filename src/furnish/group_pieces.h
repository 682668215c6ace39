// Turns a group at a place into features and dressing.
#ifndef ROLLMAP_FURNISH_GROUP_PIECES_H
#define ROLLMAP_FURNISH_GROUP_PIECES_H

#include "furnish/room.h"
#include "prop/group.h"

typedef struct {
    const PropGroup *group;
    Size size; // as it is laid out, facing south; its cells may be a little more
    Rect cells;
    Side facing;
    bool is_mirrored;
} GroupSpot;

// Puts the same layout at each of the spots, whose cells are free; unless that would cut the room's
// doors and stairs off from each other.
bool put_groups(Room *room, const GroupSpot *spots, int count);
// A bar in a house may stand before a door, and then leaves out whatever would block it.
bool group_may_front_door(const Room *room, const GroupSpot *spot);
// In a house, a row of beds or stalls or a bar keeps the floor before it clear.
bool group_wants_aisle(const Room *room, const GroupSpot *spot);

#endif
