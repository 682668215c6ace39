// Scatters the small things of an interior along its walls and over its floor, as dressing.
#ifndef ROLLMAP_FURNISH_CLUTTER_H
#define ROLLMAP_FURNISH_CLUTTER_H

#include "furnish/room.h"

void scatter_clutter(Room *room);

#endif
