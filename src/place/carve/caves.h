// Carves a cave that is long, bent and lobed, and digs its ways anew so that they wind.
#ifndef ROLLMAP_PLACE_CARVE_CAVES_H
#define ROLLMAP_PLACE_CARVE_CAVES_H

#include "place/carve/digging.h"

void carve_cave(Digging *digging, int room);

#endif
