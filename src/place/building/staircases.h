// The flights of a building, which go in before its doors and leave each a place.
#ifndef ROLLMAP_PLACE_BUILDING_STAIRCASES_H
#define ROLLMAP_PLACE_BUILDING_STAIRCASES_H

#include "place/building/construction.h"

// Makes each link between two levels whose ends have their floors, one over the other.
void add_staircases(Construction *construction);
// Makes each flight that leads off the map from a room with its floor.
void add_loose_flights(Construction *construction);

#endif
