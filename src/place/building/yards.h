// Lays a yard along one side of the house, or a ward round three. It is made large enough for the
// outbuildings that will take their cells from it.
#ifndef ROLLMAP_PLACE_BUILDING_YARDS_H
#define ROLLMAP_PLACE_BUILDING_YARDS_H

#include "place/building/construction.h"

// Returns false if nothing is left of it.
bool lay_yard(Construction *construction, int yard);
// Whether a cart can get about each yard that has a wide gate, and up to all its doors.
bool yards_take_a_cart(Construction *construction);

#endif
