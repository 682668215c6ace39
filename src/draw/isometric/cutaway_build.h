// Works out the cut-away of a level.
#ifndef ROLLMAP_DRAW_ISOMETRIC_CUTAWAY_BUILD_H
#define ROLLMAP_DRAW_ISOMETRIC_CUTAWAY_BUILD_H

#include "draw/isometric/cutaway.h"

// `map` has been turned by map_seen_from.
Cutaway *cutaway_new(const Map *map, int level, const PlanOptions *options);

#endif
