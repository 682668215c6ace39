#include "draw/canvas/culverts.h"

#include "draw/canvas/flooding.h"
#include "draw/canvas/thresholds.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"

enum { SALT = 0xc017 };

static bool is_floor(const Canvas *canvas, Vec at) {
    return ring_grid_at(canvas->painting->floors, at) != NONE;
}

// A covered part begins at the last open point, so its ends lie over open water.
static bool is_open(const Canvas *canvas, Vec at) {
    return ring_grid_at(canvas->painting->courses, at) != NONE;
}

static Quad quad_at(Vec middle, Vec way, double length, double breadth) {
    return quad_along(vec_towards(middle, way, -length / 2), vec_towards(middle, way, length / 2),
                      breadth);
}

static Vec way_of(Stroke run) {
    return (Vec){-outward_of(run).y, outward_of(run).x};
}

// More iron than hole, so that it is plainly a floor. The water glints far below.
static void paint_grate(const Canvas *canvas, Quad quad, PaintName water, uint64_t variety) {
    enum { HOLES = 4 };
    cairo_t *cr = canvas->ground;
    Hue iron = hue_mix(hue_scale(hue_along(material_paint(canvas, MATERIAL_IRON), 0), 1.3),
                       hue_along(material_paint(canvas, MATERIAL_CLAY), 0),
                       chance_between(variety, 1, 0.1, 0.4));
    add_outline(cr, quad.corners, 4);
    stroke_with(cr, SHADOW_HUE, 0.9, 0.04);
    fill_bevelled(cr, quad.corners, 4, iron, 0.025);
    Quad mesh = quad_inset(quad, 0.055);
    for (int is_lit = 0; is_lit < 2; is_lit++) {
        FOR_CELLS (hole, ((Rect){0, 0, HOLES, HOLES})) {
            Vec middle = quad_point(mesh, (hole.x + 0.5) / HOLES, (hole.y + 0.5) / HOLES);
            double side = is_lit ? 0.065 : 0.115;
            add_outline(cr,
                        quad_at(vec_towards(middle, SHADOW_WAY, 0.025 * is_lit),
                                way_of((Stroke){quad.corners[0], quad.corners[1]}), side, side)
                            .corners,
                        4);
        }
        fill_with(cr, is_lit ? hue_along(&canvas->paints[water], 0.55) : SHADOW_HUE, 1);
    }
}

static void paint_cover_stone(const Canvas *canvas, cairo_t *cr, Quad quad, Hue hue) {
    uint64_t variety = variety_of_place(SALT, quad.corners[0]);
    add_outline(cr, quad.corners, 4);
    fill_with(cr, hue_scale(hue, 0.2), 1);
    paint_slab(cr, quad, hue_vary(hue, 0.08, variety), 0.025, canvas->painting->palette->wear,
               variety);
}

// A grate in each cell, and a lintel between each two.
static void cover_channel(const Canvas *canvas, Stroke run, bool is_first) {
    Hue stone = hue_along(material_paint(canvas, MATERIAL_STONE), 0);
    double length = vec_distance(run.from, run.to);
    int count = MAX((int)lround(length), 1);
    for (int i = is_first ? 0 : 1; i <= 2 * count; i++) {
        Vec at = vec_between(run.from, run.to, 0.5 * i / count);
        Vec half = vec_towards((Vec){0}, way_of(run), 0.25 * (i % 2));
        // The line runs on to the middle of a basin, but its cover ends at the kerb.
        if (courses_have_basin_at(canvas->plan->courses, at, i % 2 ? 0.1 : CULVERT_CELLS / 2))
            continue;
        if (!is_floor(canvas, at) || (is_open(canvas, vec_towards(at, half, 1)) &&
                                      is_open(canvas, vec_towards(at, half, -1))))
            continue;
        if (i % 2)
            paint_cover_stone(canvas, canvas->ground,
                              quad_at(at, way_of(run), fmax(length / count - CULVERT_CELLS, 0.2),
                                      CULVERT_CELLS + 0.3),
                              stone);
        else
            paint_grate(canvas, quad_at(at, way_of(run), CULVERT_CELLS, CULVERT_CELLS),
                        PAINT_SEWAGE, variety_of_place(SALT, at));
    }
}

// The back of a low vault. Its stones run along it, since stones across it would look like stairs.
static void paint_vault(const Canvas *canvas, Vec at, Vec way, double length) {
    Hue stone = hue_mix(hue_along(&canvas->paints[PAINT_ROCK], 0),
                        hue_along(&canvas->paints[PAINT_WALL], 0), 0.4);
    for (int row = -2; row <= 2; row++) {
        Vec middle = vec_towards(vec_towards(at, (Vec){-way.y, way.x}, 0.16 * row), way,
                                 row % 2 ? 0.15 : -0.15);
        paint_cover_stone(canvas, canvas->ground, quad_at(middle, way, length, 0.17),
                          hue_scale(stone, 1 - 0.11 * row * row));
    }
}

// A vault leads the eye through the rock, and a built floor has grates. A cave's has a crack.
static void cover_stream(const Canvas *canvas, Stroke run) {
    double length = vec_distance(run.from, run.to);
    int count = MAX((int)lround(length / 0.6), 1);
    for (int i = 0; i < count; i++) {
        Vec at = vec_between(run.from, run.to, (i + 0.5) / count);
        if (is_open(canvas, at) || (is_floor(canvas, at) && is_on_earth(canvas, at)))
            continue;
        if (is_floor(canvas, at))
            paint_grate(canvas, quad_at(at, way_of(run), 0.68, 0.68), PAINT_POOL,
                        variety_of_place(SALT, at));
        else
            paint_vault(canvas, at, way_of(run), length / count + 0.03);
    }
}

// A half ring of wedges round a black mouth. `way` leads into it.
static void paint_arch(const Canvas *canvas, Vec at, Vec way, double radius) {
    enum { WEDGES = 7 };
    cairo_t *cr = canvas->walls;
    double start = atan2(way.y, way.x) - G_PI / 2;
    Vec middle = vec_towards(at, way, -0.75 * radius);
    paint_glow(cr, vec_towards(middle, way, 0.45 * radius), 1.2 * radius, SHADOW_HUE, 1);
    cairo_new_path(cr);
    cairo_arc(cr, middle.x, middle.y, radius, start + 0.3, start + G_PI - 0.3);
    fill_with(cr, SHADOW_HUE, 0.85);
    for (int i = 0; i < WEDGES; i++) {
        Vec from = vec_at_angle(start + G_PI * i / WEDGES, 1);
        Vec to = vec_at_angle(start + G_PI * (i + 1) / WEDGES, 1);
        double outer = radius + (i == WEDGES / 2 ? 0.55 : 0.42);
        paint_cover_stone(
            canvas, cr,
            (Quad){{vec_towards(middle, from, outer), vec_towards(middle, to, outer),
                    vec_towards(middle, to, radius), vec_towards(middle, from, radius)}},
            hue_along(&canvas->paints[PAINT_WALL], 0));
    }
}

// An arch stands only in the rock, where it is in nobody's way.
static void paint_mouths(const Canvas *canvas, const Ribbon *ribbon) {
    int last = length_of(ribbon->ribs) - 1;
    for (int end = 0; last > 0 && canvas->plan->surround == SURROUND_ROCK && end < 2; end++) {
        const Rib *rib = ribbon_rib(ribbon, end * last);
        Vec way = way_of((Stroke){ribbon_rib(ribbon, end ? last - 1 : 1)->at, rib->at});
        double radius = CLAMP((rib->left + rib->right) / 2, 0.45, 1.1);
        if (!ribbon->is_cut_off[end] && canvas_reaches(canvas, rib->at, 2 * radius + 1) &&
            !is_floor(canvas, rib->at))
            paint_arch(canvas, rib->at, way, radius);
    }
}

void paint_culverts(const Canvas *canvas, const CourseFigure *course) {
    FOR_EACH (const Ribbon, ribbon, course->ribbons) {
        if (!ribbon->is_covered && course->kind == COURSE_STREAM)
            paint_mouths(canvas, ribbon);
        for (int i = 1; ribbon->is_covered && i < length_of(ribbon->ribs); i++) {
            Stroke run = {ribbon_rib(ribbon, i - 1)->at, ribbon_rib(ribbon, i)->at};
            if (!canvas_reaches(canvas, run.from, vec_distance(run.from, run.to) + 1))
                continue;
            if (course->kind == COURSE_CHANNEL)
                cover_channel(canvas, run, i == 1);
            else if (course->kind == COURSE_STREAM)
                cover_stream(canvas, run);
        }
    }
}

bool channel_is_within(const Canvas *canvas, Vec at, double distance) {
    static const double KERB = 0.14;
    FOR_EACH (const CourseFigure, course, canvas->plan->courses) {
        FOR_EACH (const Ribbon, ribbon, course->ribbons) {
            if (course->kind != COURSE_CHANNEL ||
                !box_overlaps(box_grow(ribbon->box, 2), box_around(at, 0, 0)))
                continue;
            for (int i = 1; i < length_of(ribbon->ribs); i++) {
                const Rib *rib = ribbon_rib(ribbon, i);
                double half = ribbon->is_covered ? CULVERT_CELLS / 2 : rib->left;
                if (stroke_distance((Stroke){rib[-1].at, rib->at}, at) < half + KERB + distance &&
                    (!ribbon->is_covered || is_floor(canvas, rib->at)))
                    return true;
            }
        }
    }
    return false;
}
