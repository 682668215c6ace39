// Rooms that share a name.
#ifndef ROLLMAP_STOCK_ROOM_NAMES_H
#define ROLLMAP_STOCK_ROOM_NAMES_H

#include "stock/plotter.h"

// The first keeps it, and the later ones take the entries of the table `same-name` in their order.
void tell_rooms_apart(Plotter *plotter);

#endif
