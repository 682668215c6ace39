// The caves beneath a building, and the rooms beyond them. The dungeon placer lays them out alone,
// and they are then moved to where they meet the house.
#ifndef ROLLMAP_PLACE_BUILDING_DUG_ROOMS_H
#define ROLLMAP_PLACE_BUILDING_DUG_ROOMS_H

#include "place/building/construction.h"
#include "place/shared/work.h"

// The links between them and the house are left unmade. Returns false if they cannot be laid out.
bool lay_dug_rooms(Construction *construction, Work *work);
// Digs a link through the rock, as between the rooms of a dungeon.
bool dig_link(Construction *construction, int link);

#endif
