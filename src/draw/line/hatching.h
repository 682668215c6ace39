// Rock round the walls, as patches of parallel strokes.
#ifndef ROLLMAP_DRAW_LINE_HATCHING_H
#define ROLLMAP_DRAW_LINE_HATCHING_H

#include "draw/outline/outline.h"

// Returns an array of Stroke, none farther than `reach` from a wall. The floor will cover some.
GArray *hatch_rock(const Map *map, int level, const GArray *rings, const Grid *owners,
                   double reach);

#endif
