// Everything that stands outside the house: yards first, and then each outbuilding beside a space
// that it is linked to.
#ifndef ROLLMAP_PLACE_BUILDING_GROUNDS_H
#define ROLLMAP_PLACE_BUILDING_GROUNDS_H

#include "place/building/construction.h"

// Their doors go in as they are laid. Returns false if one finds no place.
bool lay_grounds(Construction *construction);

#endif
