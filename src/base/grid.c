#include "base/grid.h"

Grid *grid_new(Rect bounds) {
    size_t count = rect_is_empty(bounds) ? 0 : (size_t)bounds.w * (size_t)bounds.h;
    Grid *grid = g_malloc(sizeof(Grid) + count * sizeof(int));
    grid->bounds = bounds;
    for (size_t i = 0; i < count; i++)
        grid->values[i] = NONE;
    return grid;
}

void grid_fill(Grid *grid, Rect cells, int value) {
    Rect inside = rect_intersection(cells, grid->bounds);
    FOR_CELLS (cell, inside)
        grid->values[grid_index(grid, cell)] = value;
}

bool grid_is_all(const Grid *grid, Rect cells, int value) {
    FOR_CELLS (cell, cells)
        if (grid_get(grid, cell) != value)
            return false;
    return true;
}

int grid_flood(Grid *grid, Point start, int value) {
    int old = grid_get(grid, start);
    if (old == value || !rect_has(grid->bounds, start))
        return 0;
    g_autoptr(GArray) found = ARRAY_OF(Point);
    g_array_append_val(found, start);
    grid_set(grid, start, value);
    for (int i = 0; i < length_of(found); i++) {
        FOR_SIDES (side) {
            Point next = point_step(AT(found, Point, i), side);
            if (rect_has(grid->bounds, next) && grid_get(grid, next) == old) {
                grid_set(grid, next, value);
                g_array_append_val(found, next);
            }
        }
    }
    return length_of(found);
}

void grid_collect_rects(const Grid *grid, int value, GArray *rects) {
    enum { WANTED = 1 };
    g_autoptr(Grid) left = grid_new(grid->bounds);
    FOR_CELLS (cell, grid->bounds)
        if (grid_get(grid, cell) == value)
            grid_set(left, cell, WANTED);
    FOR_CELLS (cell, grid->bounds) {
        if (grid_get(left, cell) != WANTED)
            continue;
        Rect rect = rect_of_cell(cell);
        while (grid_get(left, (Point){rect.x + rect.w, rect.y}) == WANTED)
            rect.w++;
        while (grid_is_all(left, (Rect){rect.x, rect.y + rect.h, rect.w, 1}, WANTED))
            rect.h++;
        grid_fill(left, rect, NONE);
        g_array_append_val(rects, rect);
    }
}

bool grid_find_central(const Grid *grid, int value, Point *found) {
    int nearest = G_MAXINT;
    FOR_CELLS (cell, grid->bounds) {
        int distance = centres_apart(rect_of_cell(cell), grid->bounds);
        if (grid_get(grid, cell) == value && distance < nearest) {
            nearest = distance;
            *found = cell;
        }
    }
    return nearest < G_MAXINT;
}
