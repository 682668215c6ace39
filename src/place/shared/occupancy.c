#include "place/shared/occupancy.h"

#include <glib.h>
#include <string.h>

enum { SPARE_CELLS = 12, ONE_RUN_X = 16, ONE_RUN_Y = 64 };

void occupancy_clear(Occupancy *occupancy) {
    g_free(occupancy->cells);
    *occupancy = (Occupancy){0};
}

static uint8_t *cell_at(const Occupancy *occupancy, int x, int y) {
    return &occupancy
                ->cells[(y - occupancy->bounds.y) * occupancy->bounds.w + x - occupancy->bounds.x];
}

static void cover(Occupancy *occupancy, Rect cells) {
    Rect old = occupancy->bounds;
    occupancy->extent = rect_union(occupancy->extent, cells);
    if (occupancy->cells && rect_contains(old, cells))
        return;
    Occupancy grown = {.extent = occupancy->extent,
                       .bounds =
                           rect_union(old, rect_grow(cells, SPARE_CELLS + MAX(old.w, old.h) / 4))};
    grown.cells = g_malloc0_n(grown.bounds.w, grown.bounds.h);
    for (int y = old.y; occupancy->cells && y < old.y + old.h; y++)
        memcpy(cell_at(&grown, old.x, y), cell_at(occupancy, old.x, y), old.w);
    g_free(occupancy->cells);
    *occupancy = grown;
}

static void add(Occupancy *occupancy, Rect cells, int amount) {
    cover(occupancy, cells);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        uint8_t *row = cell_at(occupancy, cells.x, y);
        for (int x = 0; x < cells.w; x++)
            row[x] = (uint8_t)(row[x] + amount);
    }
}

void occupancy_mark_room(Occupancy *occupancy, Rect cells, int count) {
    add(occupancy, rect_grow(cells, 1), count);
}

void occupancy_mark_passage(Occupancy *occupancy, Rect cells, Axis axis, int count) {
    add(occupancy, rect_grow(cells, 1), count);
    add(occupancy, cells, count * (axis == AXIS_X ? ONE_RUN_X : ONE_RUN_Y));
}

// Every mark is at least three cells a side, so every third row and column shows them all.
static int next_probe(int at, int end) {
    return at + 3 < end || at + 1 == end ? at + 3 : end - 1;
}

bool occupancy_find_obstacle(const Occupancy *occupancy, Rect cells, Point *obstacle) {
    Rect known = rect_intersection(cells, occupancy->bounds);
    for (int y = 0; known.w > 0 && y < known.h; y = next_probe(y, known.h)) {
        const uint8_t *row = cell_at(occupancy, known.x, known.y + y);
        for (int x = 0; x < known.w; x = next_probe(x, known.w))
            if (row[x]) {
                *obstacle = (Point){known.x + x, known.y + y};
                return true;
            }
    }
    return false;
}

bool occupancy_is_clear(const Occupancy *occupancy, Rect cells) {
    Point obstacle;
    return !occupancy_find_obstacle(occupancy, cells, &obstacle);
}
