// Places what a room must have and no group gave it: one piece, a pool, or rows of pillars.
#ifndef ROLLMAP_FURNISH_SINGLE_PIECES_H
#define ROLLMAP_FURNISH_SINGLE_PIECES_H

#include "furnish/room.h"

// Returns how many pieces are left out. Rows and the like count as one, which any piece fulfils.
int place_furnishing(Room *room, Furnishing furnishing);

// Finds the free place whose north-west cell is nearest to `near`. With a `facing` of SIDE_NONE,
// the piece is turned as suits that place.
bool find_place_near(Site *site, int space, Furnishing furnishing, Point near, Side facing,
                     Feature *piece);

#endif
