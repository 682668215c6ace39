// Finds places in a room for the groups of its interior.
#ifndef ROLLMAP_FURNISH_GROUP_PLACES_H
#define ROLLMAP_FURNISH_GROUP_PLACES_H

#include "furnish/room.h"
#include "prop/group.h"

typedef enum {
    PASS_AXIS,    // those that a room is built round, such as an altar and its pews
    PASS_COUNTED, // the rest of those with a count
    PASS_FILLING, // those of which it takes as many as it can
} GroupPass;

void place_groups(Room *room, GroupPass pass);

// Whether a group of PASS_COUNTED has such a piece.
bool later_groups_may_give(const Room *room, const Furnishing *furnishing);

#endif
