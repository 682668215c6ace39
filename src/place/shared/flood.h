// Finds everywhere that a passage from one block could get to. That is far cheaper than a search
// for the best path which fails, as such a search looks at every cell from four sides.
#ifndef ROLLMAP_PLACE_SHARED_FLOOD_H
#define ROLLMAP_PLACE_SHARED_FLOOD_H

#include "base/grid.h"
#include "place/shared/layout.h"

// For each cell of `window`, about how long a passage to it from one end of `route` would be, or
// NONE if none can get there. The route's other end is a placed block, which may be the same one.
Grid *flood_from_end(const Layout *layout, const Route *route, int end, Rect window,
                     bool may_cross);

#endif
