// Where a plot's foe is.
#ifndef ROLLMAP_STOCK_FOE_ROOM_H
#define ROLLMAP_STOCK_FOE_ROOM_H

#include "stock/plotter.h"

bool is_climax(const Space *space);
// A procedure's own climax; or else a large, deep room among the farthest from any way in, that
// nothing else lives in.
int choose_foe_room(const Plotter *plotter);

#endif
