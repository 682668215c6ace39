// The foe and each faction's leader have the longest entries, so their rooms' own words give way.
#ifndef ROLLMAP_STOCK_LEADERS_H
#define ROLLMAP_STOCK_LEADERS_H

#include "stock/plotter.h"

// Call it once they are seated and their things are hidden.
void make_room_for_leaders(Plotter *plotter);

#endif
