#include "draw/outline/ring_grid.h"

#include "draw/outline/polygon.h"

enum { PARTS_PER_CELL = 4 };

// A space's rings follow one another, and are filled together so that its holes stay open.
void grid_fill_rings(Grid *grid, const GArray *rings, double scale, PlaceMapping *mapping,
                     int other) {
    g_autoptr(GArray) edges = ARRAY_OF(Stroke);
    for (int i = 0; i < length_of(rings); i++) {
        const Ring *ring = &AT(rings, Ring, i);
        for (int j = 0; j < length_of(ring->corners); j++) {
            Stroke edge = ring_edge(ring, j);
            edge = mapping ? (Stroke){mapping(edge.from), mapping(edge.to)} : edge;
            g_array_append_val(edges, edge);
        }
        if (i + 1 < length_of(rings) && ring->space != NONE && ring[1].space == ring->space)
            continue;
        grid_fill_within(grid, edges, scale, ring->space == NONE ? other : ring->space);
        g_array_set_size(edges, 0);
    }
}

Grid *ring_grid_new(Rect cells) {
    return grid_new((Rect){PARTS_PER_CELL * cells.x, PARTS_PER_CELL * cells.y,
                           PARTS_PER_CELL * cells.w, PARTS_PER_CELL * cells.h});
}

void ring_grid_add(Grid *grid, const GArray *rings, int other) {
    grid_fill_rings(grid, rings, PARTS_PER_CELL, NULL, other);
}

int ring_grid_at(const Grid *grid, Vec at) {
    return grid_get(grid, vec_cell((Vec){PARTS_PER_CELL * at.x, PARTS_PER_CELL * at.y}));
}
