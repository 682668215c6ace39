// Works out the boxes of a plan: first its blocks, and then the rooms of each storey that changed.
#ifndef ROLLMAP_PLACE_HOUSE_CUTTING_H
#define ROLLMAP_PLACE_HOUSE_CUTTING_H

#include "place/house/floor_plan.h"

enum { IMPOSSIBLE = 100000000 };

// Returns the price of the blocks' shapes, or IMPOSSIBLE. Storeys whose blocks moved become stale.
int cut_floor_plan(FloorPlan *plan);

// The cells of floor in a part of a room's box. In a tower, only those within its circle count.
int floor_within(const FloorPlan *plan, int room, Rect box);

#endif
