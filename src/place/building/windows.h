// Windows, evenly spaced in the outer walls of each room above the ground.
#ifndef ROLLMAP_PLACE_BUILDING_WINDOWS_H
#define ROLLMAP_PLACE_BUILDING_WINDOWS_H

#include "place/building/construction.h"

void add_windows(Construction *construction);

#endif
