// What a great hall or cave has that a plain room lacks: furniture of its own, more of it, and the
// places in an apse, along an aisle and off the way.
#ifndef ROLLMAP_FURNISH_GREAT_ROOMS_H
#define ROLLMAP_FURNISH_GREAT_ROOMS_H

#include "furnish/group_pieces.h"

// The interior's grand one, if it has one and the room is large enough. NULL is fine.
const Interior *interior_for_size(const Room *room, const Interior *interior);
bool has_grand_interior(const Room *room);
// An interior's count of some group, for a room that its theme's architecture may have enlarged.
int count_for_size(const Room *room, int count);
// A hall is furnished round its dome or crossing, which an apse or porch puts off the middle.
Point find_heart_shift(const Room *room);
// Whether it is a hall or a lobed cave that is larger than a plain room.
bool is_roomy(const Room *room);

// Whether floor lies between the cells and every wall. A round thing needs it only at its widest.
bool has_walk_round(const Room *room, Rect cells, bool is_round);
bool apse_is_free(const Room *room, Rect cells);
// Higher is better, and NO_PLACE is for cells that will not do.
int rate_apse(const Room *room, Rect cells);
// This also turns the group's left towards the axis.
int rate_aisle(const Room *room, GroupSpot *spot);
int rate_off_the_way(const Room *room, Rect cells);

// Whether one who walks from the cells to that side of the room comes to a door in plain sight.
bool has_door_in_line(const Room *room, Rect cells, Side side);
// Whether it is a carpet that runs up to a wall, with no door or furniture at its end.
bool leads_to_blank_wall(const Room *room, const GroupSpot *spot);

#endif
