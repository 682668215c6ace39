// A hallway for a link whose rooms share no wall. It runs along the walls of other rooms, on floor
// that is taken from them, or round the outside of the house.
#ifndef ROLLMAP_PLACE_BUILDING_HALLWAYS_H
#define ROLLMAP_PLACE_BUILDING_HALLWAYS_H

#include "place/building/construction.h"

// Returns false if the doors that are there leave no way through.
bool carve_hallway(Construction *construction, int link);

#endif
