// Builds a hall from its pattern's parts, within the box that the layout gave it.
#ifndef ROLLMAP_PLACE_CARVE_HALLS_H
#define ROLLMAP_PLACE_CARVE_HALLS_H

#include "place/carve/digging.h"

// Gives the room its floor, outline and pillars, and takes its ways on to the new walls.
void carve_hall(Digging *digging, int room);

#endif
