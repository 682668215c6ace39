// A rectangle of ints, one for each cell. Every cell outside it reads as NONE.
#ifndef ROLLMAP_BASE_GRID_H
#define ROLLMAP_BASE_GRID_H

#include "base/array.h"
#include "base/geometry.h"

typedef struct {
    Rect bounds;
    int values[];
} Grid;

// Every cell starts as NONE.
Grid *grid_new(Rect bounds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, g_free)

// The place of a cell within the bounds, counting row by row.
static inline int grid_index(const Grid *grid, Point cell) {
    return (cell.y - grid->bounds.y) * grid->bounds.w + cell.x - grid->bounds.x;
}

static inline int grid_get(const Grid *grid, Point cell) {
    return rect_has(grid->bounds, cell) ? grid->values[grid_index(grid, cell)] : NONE;
}

// For a grid of bits, in which NONE counts as no bit.
static inline bool grid_has_bits(const Grid *grid, Point cell, int bits) {
    return (MAX(grid_get(grid, cell), 0) & bits) != 0;
}

// Setting a cell outside the bounds does nothing.
static inline void grid_set(Grid *grid, Point cell, int value) {
    if (rect_has(grid->bounds, cell))
        grid->values[grid_index(grid, cell)] = value;
}

void grid_fill(Grid *grid, Rect cells, int value);
bool grid_is_all(const Grid *grid, Rect cells, int value);
// Gives `value` to the cells that are joined to `start` and equal to it. Returns their count.
int grid_flood(Grid *grid, Point start, int value);
// The cell of `value` nearest the middle. Returns false if there is none.
bool grid_find_central(const Grid *grid, int value, Point *found);
// Appends rectangles that cover exactly the cells of `value` to an array of Rect.
void grid_collect_rects(const Grid *grid, int value, GArray *rects);

#endif
