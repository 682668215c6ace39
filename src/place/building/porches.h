// A porch before each way in that asks for one. It is a passage of that link.
#ifndef ROLLMAP_PLACE_BUILDING_PORCHES_H
#define ROLLMAP_PLACE_BUILDING_PORCHES_H

#include "place/building/construction.h"

// One that finds no free ground is left out.
void add_porches(Construction *construction);

#endif
