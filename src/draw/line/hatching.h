// Rock round the walls, as bundles of parallel strokes.
#ifndef ROLLMAP_DRAW_LINE_HATCHING_H
#define ROLLMAP_DRAW_LINE_HATCHING_H

#include "draw/outline/outline.h"
#include "draw/pen/pen.h"

typedef struct Hatching Hatching;

// No part of it is farther than `reach` from a wall, and no bundle is centred near one of `aprons`
// (of Box). The floor will cover some of it.
Hatching *hatch_rock(const Map *map, int level, const GArray *rings, const Grid *owners,
                     const GArray *aprons, double reach);
void hatching_free(Hatching *hatching);
void hatching_paint(const Pen *pen, const Hatching *hatching, Box visible);

#endif
