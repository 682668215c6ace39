#include "draw/cave.h"

#include "draw/noise.h"

enum { STEPS_PER_EDGE = 3, SMOOTHINGS = 7 };

// How far each wave moves the edge, in cells. Two caves one cell apart must not meet.
static const struct { double scale, reach; } WAVES[] = {{1.7, 0.32}, {0.75, 0.19}, {0.3, 0.08}};
static const double PASSAGE_ROUGHNESS = 0.55;
static const double SWELL = 0.1; // makes up for what smoothing takes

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

// From 0 at the end of an opening to 1 a cell away.
static double freedom_of(const GArray *points, int index) {
    int steps = 0;
    while (steps < STEPS_PER_EDGE && point_near(points, index + steps)->edge == EDGE_WALL &&
           point_near(points, index - steps - 1)->edge == EDGE_WALL)
        steps++;
    return (double)steps / STEPS_PER_EDGE;
}

static void smooth(GArray *points) {
    g_autoptr(GArray) old = g_array_copy(points);
    for (int i = 0; i < length_of(points); i++) {
        Vec before = point_near(old, i - 1)->at;
        Vec after = point_near(old, i + 1)->at;
        Vec *at = &point_near(points, i)->at;
        if (freedom_of(old, i) > 0)
            *at = (Vec){(before.x + 2 * at->x + after.x) / 4, (before.y + 2 * at->y + after.y) / 4};
    }
}

GArray *contour_of_cave(const Space *space, const GArray *corners) {
    GArray *points = subdivide(corners);
    Rect bounds = space_bounds(space);
    bool is_narrow = space->kind == SPACE_PASSAGE || MIN(bounds.w, bounds.h) < 3;
    for (int i = 0; i < (is_narrow ? 2 : SMOOTHINGS); i++)
        smooth(points);
    g_autoptr(GArray) smoothed = g_array_copy(points);
    for (int i = 0; i < length_of(points); i++) {
        Vec before = point_near(smoothed, i - 1)->at;
        Vec after = point_near(smoothed, i + 1)->at;
        Vec *at = &point_near(points, i)->at;
        double out = SWELL;
        for (int wave = 0; wave < (int)G_N_ELEMENTS(WAVES); wave++)
            out += WAVES[wave].reach * noise_at(space->level, *at, WAVES[wave].scale);
        out = CLAMP(out, -0.1, 0.38) * freedom_of(smoothed, i) *
              (is_narrow ? PASSAGE_ROUGHNESS : 1) / fmax(vec_distance(before, after), 1e-6);
        *at =
            vec_snap((Vec){at->x + out * (after.y - before.y), at->y - out * (after.x - before.x)});
    }
    return points;
}
