// A map as players may have it. It holds nothing that tells of what was left out: not a gap in its
// ids or levels, nor the order of its parts, nor an offset in its cells.
#ifndef ROLLMAP_MODEL_VIEW_H
#define ROLLMAP_MODEL_VIEW_H

#include "model/sight.h"

// The result has no spaces if nothing is in sight.
Map *map_view(const Map *map, const View *view);

#endif
