// Rings filled into a grid, to look up which of them lies at any place.
#ifndef ROLLMAP_DRAW_OUTLINE_RING_GRID_H
#define ROLLMAP_DRAW_OUTLINE_RING_GRID_H

#include "draw/outline/ring.h"

typedef Vec PlaceMapping(Vec at);

// An empty grid over some cells, that is fine enough for the two functions below.
Grid *ring_grid_new(Rect cells);
// Each ring gives its space, or `other` if it has none.
void ring_grid_add(Grid *grid, const GArray *rings, int other);
int ring_grid_at(const Grid *grid, Vec at);

// Likewise for any grid that has `scale` cells to a unit. `mapping` moves each corner first, unless
// it is NULL.
void grid_fill_rings(Grid *grid, const GArray *rings, double scale, PlaceMapping *mapping,
                     int other);

#endif
