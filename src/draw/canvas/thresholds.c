#include "draw/canvas/thresholds.h"

#include "draw/line/floor_patterns.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/approaches.h"

bool is_on_earth(const Canvas *canvas, Vec at) {
    int space = ring_grid_at(canvas->painting->floors, at);
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors)
        if (floor->space == space)
            return floor->flooring == FLOORING_EARTH;
    return false;
}

static void paint_flag(const Canvas *canvas, Quad quad, uint64_t variety) {
    add_outline(canvas->ground, quad.corners, 4);
    fill_with(canvas->ground, SHADOW_HUE, 0.6);
    paint_slab(
        canvas->ground, quad,
        hue_vary(hue_scale(hue_from(&canvas->paints[PAINT_WALL], variety), 0.85), 0.1, variety),
        0.025, 1, variety);
}

// Each row has fewer and smaller flags than the one before, and they lie more askew.
static void lay_kerb_and_strays(const Canvas *canvas, const Stamp *stamp, Side to_cave) {
    enum { ROWS = 3 };
    static const double PITCH = 0.48;
    Stroke span = stamp_span(stamp);
    int count = (int)ceil(stamp->width / 0.62);
    for (int i = 0; i < ROWS * count; i++) {
        int row = i / count;
        uint64_t variety = variety_within(stamp->variety, i);
        Vec at = vec_move(vec_between(span.from, span.to, (i % count + 0.5) / count), to_cave,
                          row * (PITCH + chance_between(variety, 30, -0.03, 0.07)));
        Vec run = vec_turn((Vec){stamp->width / count / 2 * (1 - 0.2 * row), 0},
                           facing_angle(to_cave) + row * chance_between(variety, 31, -14, 14));
        if (row == 0 || (chance_of(variety, 32) < 0.9 - 0.28 * row && is_on_earth(canvas, at)))
            paint_flag(
                canvas,
                quad_along(vec_towards(at, run, -1), vec_towards(at, run, 1), 0.42 - 0.05 * row),
                variety);
    }
}

static void heap_rubble(const Canvas *canvas, const Stamp *stamp, Side to_cave) {
    enum { STONES = 14 };
    Stroke span = stamp_span(stamp);
    for (int i = 0; i < STONES; i++) {
        uint64_t variety = variety_within(~stamp->variety, i);
        double size = (double)i / STONES;
        Vec end = i % 2 ? span.from : span.to;
        Vec at = vec_move(vec_between(end, stamp->centre,
                                      (0.1 + 0.5 * (1 - size) * chance_of(variety, 30)) *
                                          fmin(2 / stamp->width, 1)),
                          to_cave, chance_between(variety, 31, -0.25, 0.7));
        if (ring_grid_at(canvas->painting->floors, at) != NONE)
            paint_boulder(canvas->ground, at, 0.04 + 0.12 * size * size,
                          hue_vary(hue_from(&canvas->paints[PAINT_WALL], variety), 0.12, variety),
                          variety);
    }
}

void paint_thresholds(const Canvas *canvas) {
    FOR_EACH (const Stamp, stamp, canvas->plan->stamps) {
        if (!canvas_reaches(canvas, stamp->centre, stamp->width + 2) || !stamp_leads_on(stamp) ||
            has_door_leaf(stamp) || stamp->is_outer || stamp->is_slanted || canvas->plan->masonry ||
            canvas->plan->landscape || canvas->plan->hull)
            continue;
        bool is_ahead = is_on_earth(canvas, vec_move(stamp->centre, stamp->facing, 0.4));
        if (is_ahead == is_on_earth(canvas, vec_move(stamp->centre, stamp->facing, -0.4)))
            continue;
        Side to_cave = is_ahead ? stamp->facing : side_opposite(stamp->facing);
        lay_kerb_and_strays(canvas, stamp, to_cave);
        heap_rubble(canvas, stamp, to_cave);
    }
}
