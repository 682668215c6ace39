// Carves a cave that is long, bent and lobed, and digs its ways anew so that they wind.
#ifndef ROLLMAP_PLACE_CARVE_CAVES_H
#define ROLLMAP_PLACE_CARVE_CAVES_H

#include "place/carve/digging.h"

void carve_cave(Digging *digging, int room);
// The same round any box, for a room whose floor and loose ways are not among the owners. Returns
// false if no roll fits.
bool carve_cave_in(Digging *digging, int room, Rect box);

#endif
