#include "draw/outline/cave.h"

#include "draw/outline/noise.h"

enum { STEPS_PER_EDGE = 3, SMOOTHINGS = 7 };

// How far each wave moves the edge, in cells. Two caves one cell apart must not meet.
static const struct { double scale, reach; } WAVES[] = {{1.7, 0.32}, {0.75, 0.19}, {0.3, 0.08}};
static const double PASSAGE_ROUGHNESS = 0.55;
static const double SWELL = 0.1; // makes up for what smoothing takes

static void anchor_side(Grid *anchors, Rect cells, Side side) {
    FOR_CELLS (cell, cells) {
        for (int end = 0; end < 2; end++) {
            Vec at = along_side(cell, side, end);
            grid_set(anchors, (Point){(int)at.x, (int)at.y}, 0);
        }
    }
}

Grid *find_cave_anchors(const Map *map, int level) {
    Grid *anchors = grid_new(rect_grow(map_level_bounds(map, level), 1));
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == level)
            anchor_side(anchors, opening_cells(opening), opening->side);
    FOR_EACH (const Mark, mark, map->marks)
        if (mark->level == level && mark->kind == MARK_SYMBOL && mark->side != SIDE_NONE)
            anchor_side(anchors, mark_cells(mark), mark->side);
    FOR_EACH (const Space, space, map->graph->spaces)
        for (int i = 0; space->floor.level == level && i < length_of(space->floor.under); i++)
            FOR_SIDES (side)
                anchor_side(anchors, rect_of_cell(AT(space->floor.under, Point, i)), side);
    return anchors;
}

static GArray *subdivide(const GArray *corners) {
    GArray *points = ARRAY_OF(Corner);
    int count = length_of(corners);
    for (int i = 0; i < count; i++) {
        Corner from = AT(corners, Corner, i);
        Vec to = AT(corners, Corner, (i + 1) % count).at;
        for (int step = 0; step < (from.edge == EDGE_WALL ? STEPS_PER_EDGE : 1); step++) {
            double share = (double)step / STEPS_PER_EDGE;
            Corner point = {
                {from.at.x + share * (to.x - from.at.x), from.at.y + share * (to.y - from.at.y)},
                from.edge};
            g_array_append_val(points, point);
        }
    }
    return points;
}

// Round the ring.
static Corner *point_near(const GArray *points, int index) {
    return &AT(points, Corner, (index + length_of(points)) % length_of(points));
}

static bool is_anchored(const GArray *points, int index, const Grid *anchors) {
    Vec at = point_near(points, index)->at;
    return vec_is_on_grid(at) && grid_get(anchors, (Point){(int)at.x, (int)at.y}) != NONE;
}

// For each point, from 0 at an anchor to 1 a cell away, as an array of double.
static GArray *measure_freedoms(const GArray *points, const Grid *anchors) {
    GArray *freedoms = ARRAY_OF(double);
    for (int i = 0; i < length_of(points); i++) {
        int steps = 0;
        while (steps < STEPS_PER_EDGE && !is_anchored(points, i + steps, anchors) &&
               !is_anchored(points, i - steps, anchors))
            steps++;
        double freedom = (double)steps / STEPS_PER_EDGE;
        g_array_append_val(freedoms, freedom);
    }
    return freedoms;
}

static void smooth(GArray *points, const GArray *freedoms) {
    g_autoptr(GArray) old = g_array_copy(points);
    for (int i = 0; i < length_of(points); i++) {
        Vec before = point_near(old, i - 1)->at;
        Vec after = point_near(old, i + 1)->at;
        Vec *at = &point_near(points, i)->at;
        if (AT(freedoms, double, i) > 0)
            *at = (Vec){(before.x + 2 * at->x + after.x) / 4, (before.y + 2 * at->y + after.y) / 4};
    }
}

GArray *contour_of_cave(const Space *space, const GArray *corners, const Grid *anchors) {
    GArray *points = subdivide(corners);
    g_autoptr(GArray) freedoms = measure_freedoms(points, anchors);
    Rect bounds = space_bounds(space);
    bool is_narrow = space->identity.kind == SPACE_PASSAGE || MIN(bounds.w, bounds.h) < 3;
    for (int i = 0; i < (is_narrow ? 2 : SMOOTHINGS); i++)
        smooth(points, freedoms);
    g_autoptr(GArray) smoothed = g_array_copy(points);
    for (int i = 0; i < length_of(points); i++) {
        Vec before = point_near(smoothed, i - 1)->at;
        Vec after = point_near(smoothed, i + 1)->at;
        Vec *at = &point_near(points, i)->at;
        double out = SWELL;
        for (int wave = 0; wave < (int)G_N_ELEMENTS(WAVES); wave++)
            out += WAVES[wave].reach * noise_at(space->floor.level, *at, WAVES[wave].scale);
        out = CLAMP(out, -0.1, 0.38) * AT(freedoms, double, i) *
              (is_narrow ? PASSAGE_ROUGHNESS : 1) / fmax(vec_distance(before, after), 1e-6);
        *at =
            vec_snap((Vec){at->x + out * (after.y - before.y), at->y - out * (after.x - before.x)});
    }
    return points;
}
