#include "place/shared/occupancy.h"

#include <glib.h>
#include <string.h>

enum { SPARE_CELLS = 12, ONE_RUN_X = 16, ONE_RUN_Y = 64 };

void ground_clear(Ground *ground) {
    g_free(ground->cells);
    *ground = (Ground){0};
}

static uint8_t *cell_at(const Ground *ground, int x, int y) {
    return &ground->cells[(y - ground->bounds.y) * ground->bounds.w + x - ground->bounds.x];
}

static void cover(Ground *ground, Rect cells) {
    Rect old = ground->bounds;
    ground->extent = rect_union(ground->extent, cells);
    if (ground->cells && rect_contains(old, cells))
        return;
    Ground grown = {.extent = ground->extent,
                    .bounds =
                        rect_union(old, rect_grow(cells, SPARE_CELLS + MAX(old.w, old.h) / 4))};
    grown.cells = g_malloc0_n(grown.bounds.w, grown.bounds.h);
    for (int y = old.y; ground->cells && y < old.y + old.h; y++)
        memcpy(cell_at(&grown, old.x, y), cell_at(ground, old.x, y), old.w);
    g_free(ground->cells);
    *ground = grown;
}

static void add(Ground *ground, Rect cells, int amount) {
    cover(ground, cells);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        uint8_t *row = cell_at(ground, cells.x, y);
        for (int x = 0; x < cells.w; x++)
            row[x] = (uint8_t)(row[x] + amount);
    }
}

void ground_mark_room(Ground *ground, Rect cells, int count) {
    add(ground, rect_grow(cells, 1), count);
}

void ground_mark_passage(Ground *ground, Rect cells, Axis axis, int count) {
    add(ground, rect_grow(cells, 1), count);
    add(ground, cells, count * (axis == AXIS_X ? ONE_RUN_X : ONE_RUN_Y));
}

// Every mark is at least three cells a side, so every third row and column shows them all.
static int next_probe(int at, int end) {
    return at + 3 < end || at + 1 == end ? at + 3 : end - 1;
}

bool ground_find_obstacle(const Ground *ground, Rect cells, Point *obstacle) {
    Rect known = rect_intersection(cells, ground->bounds);
    for (int y = 0; known.w > 0 && y < known.h; y = next_probe(y, known.h)) {
        const uint8_t *row = cell_at(ground, known.x, known.y + y);
        for (int x = 0; x < known.w; x = next_probe(x, known.w))
            if (row[x]) {
                *obstacle = (Point){known.x + x, known.y + y};
                return true;
            }
    }
    return false;
}

bool ground_is_clear(const Ground *ground, Rect cells) {
    Point obstacle;
    return !ground_find_obstacle(ground, cells, &obstacle);
}
