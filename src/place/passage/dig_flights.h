// Finds cells for the flight of a link between two levels, and digs to them.
#ifndef ROLLMAP_EDIT_DIG_FLIGHTS_H
#define ROLLMAP_EDIT_DIG_FLIGHTS_H

#include "model/map.h"

// `old_cells` is where it stood before, or empty. `old_doors` is an array of Opening.
bool dig_flight_between_levels(Map *map, int link, Rect old_cells, const GArray *old_doors);

#endif
