// Layouts that are built rather than searched for, and so cannot fail. They are vast, and want
// compacting.
#ifndef ROLLMAP_PLACE_DUNGEON_PLANAR_H
#define ROLLMAP_PLACE_DUNGEON_PLANAR_H

#include "place/shared/layout.h"

bool layout_is_planar(const Layout *layout);
// Takes a connected layout with nothing placed and no hints, and leaves its occupancy unmarked.
// Returns false if it needs a crossing. Each `variant` gives another.
bool lay_planar(Layout *layout, int variant);
// The same for any graph, with as many crossings as happen. It heeds no hints.
void lay_woven(Layout *layout);

#endif
