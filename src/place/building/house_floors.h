// Gives the rooms of a house their cells, from its floor plan.
#ifndef ROLLMAP_PLACE_BUILDING_HOUSE_FLOORS_H
#define ROLLMAP_PLACE_BUILDING_HOUSE_FLOORS_H

#include "place/building/construction.h"
#include "place/house/floor_plan.h"

// Returns false if a tower's wall leaves a room with no cell.
bool lay_house_floors(Construction *construction, const FloorPlan *plan);

#endif
