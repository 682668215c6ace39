// Suits the stamp of an opening to the building that it is in.
#ifndef ROLLMAP_DRAW_BUILDING_HOUSE_STAMPS_H
#define ROLLMAP_DRAW_BUILDING_HOUSE_STAMPS_H

#include "draw/symbols/stamp.h"
#include "model/map.h"

// Gives it its wall's thickness, and in a style that draws objects a leaf that stands ajar.
void suit_stamp_to_house(Stamp *stamp, const Graph *graph, const Grid *owners,
                         const Opening *opening, const Style *style);

#endif
