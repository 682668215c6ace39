#include "draw/canvas/course_works.h"

#include "draw/canvas/crossings.h"
#include "draw/canvas/culverts.h"
#include "draw/course/timber.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"
#include "draw/pen/wall_paths.h"

enum { SALT = 0x3a7e };

// Streaks show which way the water runs, and scum gathers at a channel's sides.
static void paint_current(const Canvas *canvas, const Ribbon *ribbon, PaintName paint) {
    Hue pale = hue_mix(hue_along(&canvas->paints[paint], 0), GLEAM_HUE, 0.55);
    for (int i = 1; !ribbon->is_covered && i < length_of(ribbon->ribs); i++) {
        const Rib *rib = ribbon_rib(ribbon, i);
        double length = vec_distance(rib[-1].at, rib->at);
        for (int j = 0; canvas_reaches(canvas, rib->at, length + rib->left + rib->right + 1) &&
                        j < (int)ceil(5 * length * (rib->left + rib->right));
             j++) {
            uint64_t variety = variety_within(variety_of_place(SALT, rib->at), j);
            Hand hand = j % 2 ? HAND_LEFT : HAND_RIGHT;
            double inset = 0.1 + rib->left * pow(chance_of(variety, 10), 2);
            Stroke lane = {rib_edge(rib - 1, hand, inset), rib_edge(rib, hand, inset)};
            double middle = chance_of(variety, 11);
            double half = fmin(chance_between(variety, 12, 0.1, 0.3) / fmax(length, 0.01), 0.9);
            Vec at = vec_between(lane.from, lane.to, middle);
            const Vec streak[] = {vec_between(lane.from, lane.to, fmax(middle - half, -0.2)),
                                  vec_towards(at, outward_of(lane), 0.022),
                                  vec_between(lane.from, lane.to, fmin(middle + half, 1.2)),
                                  vec_towards(at, outward_of(lane), -0.002)};
            add_outline(canvas->ground, streak, COUNT_OF(streak));
            fill_with(canvas->ground, pale, paint == PAINT_SEWAGE ? 0.34 : 0.3);
            for (int fleck = 0; paint == PAINT_SEWAGE && chance_of(variety, 13) < 0.1 && fleck < 5;
                 fleck++)
                add_disc(canvas->ground,
                         vec_towards(at, vec_at_angle(7 * chance_of(variety, 14 + fleck), 1),
                                     0.022 * fleck),
                         0.036 - 0.005 * fleck);
            fill_with(canvas->ground, pale, 0.5);
        }
    }
}

// The water lies below the kerb, which shades it. A basin has its own edge.
static void shade_channel(const Canvas *canvas, const CourseFigure *course) {
    cairo_t *cr = canvas->ground;
    g_autoptr(GArray) rings = rings_of_course(course);
    cairo_save(cr);
    rings_add_path(cr, rings, canvas->near);
    cairo_clip(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cr, canvas->near.x, canvas->near.y, canvas->near.w, canvas->near.h);
    FOR_EACH (const Rect, basin, course->basins)
        cairo_rectangle(cr, basin->x, basin->y, basin->w, basin->h);
    cairo_clip(cr);
    cairo_translate(cr, 0.07 * SHADOW_WAY.x, 0.07 * SHADOW_WAY.y);
    for (int coat = 1; coat <= 3; coat++) {
        rings_add_path(cr, rings, canvas->near);
        stroke_with(cr, SHADOW_HUE, 0.26, 0.07 * coat);
    }
    cairo_restore(cr);
}

// Its floor falls away in steps to a sump in the middle.
static void deepen_basin(const Canvas *canvas, Rect basin) {
    enum { LEDGES = 9 };
    double radius = MIN(basin.w, basin.h) / 2.0;
    for (int ledge = 1; ledge <= LEDGES && box_overlaps(box_of_rect(basin), canvas->box); ledge++) {
        double inset = 0.25 + 0.7 * radius * ledge / (LEDGES + 1);
        pen_add_rounded(&(Pen){.cr = canvas->ground}, box_grow(box_of_rect(basin), -inset),
                        radius - inset);
        use_hue(canvas->ground, hue_scale(hue_along(&canvas->paints[PAINT_SEWAGE], 1), 0.35),
                0.085);
        cairo_fill(canvas->ground);
    }
}

// Crags step down its sides, each row darker than the one that overhangs it.
static void paint_cliffs(const Canvas *canvas, const Ribbon *ribbon) {
    static const double LIGHTS[] = {0.92, 0.52, 0.29, 0.15};
    enum { CRAGS_FOR_EACH_RIB = 2 };
    for (int row = COUNT_OF(LIGHTS) - 1; !ribbon->is_covered && row >= 0; row--) {
        for (int i = 2 * CRAGS_FOR_EACH_RIB; i < 2 * CRAGS_FOR_EACH_RIB * length_of(ribbon->ribs);
             i++) {
            const Rib *rib = ribbon_rib(ribbon, i / (2 * CRAGS_FOR_EACH_RIB));
            Hand hand = i % 2 ? HAND_LEFT : HAND_RIGHT;
            uint64_t variety = variety_within(variety_of_place(SALT, rib->at),
                                              8 + 4 * row + i % (2 * CRAGS_FOR_EACH_RIB));
            double scale = fmin(rib->left, 1.1);
            double inset = scale * (0.05 + 0.17 * row + 0.07 * chance_of(variety, 30));
            Vec at = vec_between(rib_edge(rib - 1, hand, inset), rib_edge(rib, hand, inset),
                                 chance_of(variety, 31));
            if (canvas_reaches(canvas, at, 0.6))
                paint_boulder(
                    canvas->ground, at, scale * chance_between(variety, 32, 0.12, 0.25),
                    hue_vary(hue_scale(hue_along(&canvas->paints[PAINT_DEPTHS], 0), LIGHTS[row]),
                             0.12, variety),
                    variety);
        }
    }
}

static void paint_lip(const Canvas *canvas, const Ribbon *ribbon) {
    FOR_EACH (const Rib, rib, ribbon->ribs) {
        for (int i = 0; !ribbon->is_covered && i < 4; i++) {
            uint64_t variety = variety_within(variety_of_place(SALT, rib->at), i);
            Vec at = vec_towards(rib_edge(rib, i % 2 ? HAND_LEFT : HAND_RIGHT, 0),
                                 vec_at_angle(7 * chance_of(variety, 30), 1), 0.13);
            if (canvas_reaches(canvas, at, 0.4) && chance_of(variety, 31) < 0.6)
                paint_boulder(canvas->ground, at, 0.04 + 0.15 * pow(chance_of(variety, 32), 2),
                              hue_vary(hue_along(&canvas->paints[PAINT_DEPTHS], 0), 0.15, variety),
                              variety);
        }
    }
}

static void stroke_iron(const Canvas *canvas, cairo_t *cr, double width) {
    Hue iron = hue_along(material_paint(canvas, MATERIAL_IRON), 0);
    use_hue(cr, hue_scale(iron, 0.3), 1);
    cairo_set_line_width(cr, width + 0.024);
    cairo_stroke_preserve(cr);
    stroke_with(cr, hue_scale(iron, 1.35), 1, width);
}

// `visit` is called at even steps along a ribbon, with the stroke across it there.
static void each_crossing(const Canvas *canvas, const Ribbon *ribbon, double pitch, double breadth,
                          void (*visit)(const Canvas *, Stroke)) {
    double ahead = pitch / 2;
    for (int i = 1; i < length_of(ribbon->ribs); i++) {
        Stroke run = {ribbon_rib(ribbon, i - 1)->at, ribbon_rib(ribbon, i)->at};
        double length = vec_distance(run.from, run.to);
        int count = (int)ceil((length - ahead) / pitch);
        for (int j = 0; j < count; j++) {
            Vec at = vec_between(run.from, run.to, (ahead + j * pitch) / length);
            if (canvas_reaches(canvas, at, breadth) &&
                ring_grid_at(canvas->painting->floors, at) != NONE)
                visit(canvas, (Stroke){vec_towards(at, outward_of(run), breadth / 2),
                                       vec_towards(at, outward_of(run), -breadth / 2)});
        }
        ahead += MAX(count, 0) * pitch - length;
    }
}

static void paint_sleeper(const Canvas *canvas, Stroke across) {
    paint_timber(canvas, canvas->things, quad_along(across.from, across.to, 0.14), MATERIAL_TIMBER,
                 variety_of_place(SALT, across.from));
}

static void paint_rails(const Canvas *canvas, const Ribbon *ribbon) {
    if (!box_overlaps(box_grow(ribbon->box, 1), canvas->box) || ribbon->is_covered)
        return;
    each_crossing(canvas, ribbon, 0.42, 0.74, paint_sleeper);
    for (int side = -1; side <= 1; side += 2)
        ribbon_add_line(&(Pen){.cr = canvas->things}, ribbon, 0.19 * side);
    stroke_iron(canvas, canvas->things, 0.04);
}

// A course that goes on unseen runs into the dark.
static void darken_ends(const Canvas *canvas, const Ribbon *ribbon) {
    for (int end = 0; !ribbon->is_covered && end < 2; end++) {
        const Rib *rib = ribbon_rib(ribbon, end * (length_of(ribbon->ribs) - 1));
        double radius = 1.2 * (rib->left + rib->right) + 0.6;
        bool is_in_rock = canvas->plan->surround == SURROUND_ROCK &&
                          ring_grid_at(canvas->painting->floors, rib->at) == NONE;
        // One that dives under the rock ends bluntly, and one that is a crack comes to a point.
        bool goes_on = ribbon->is_cut_off[end] || rib->left + rib->right > 0.8;
        for (int coat = 0;
             goes_on && is_in_rock && canvas_reaches(canvas, rib->at, radius) && coat < 3; coat++)
            paint_glow(canvas->ground, rib->at, radius, SHADOW_HUE, 0.9);
    }
}

void paint_course_works(Canvas *canvas) {
    FOR_EACH (const CourseFigure, course, canvas->plan->courses) {
        if (course->kind == COURSE_CHANNEL)
            shade_channel(canvas, course);
        FOR_EACH (const Rect, basin, course->basins)
            deepen_basin(canvas, *basin);
        FOR_EACH (const Ribbon, ribbon, course->ribbons) {
            if (course->kind == COURSE_RAILS)
                paint_rails(canvas, ribbon);
            if (course->kind == COURSE_CHASM)
                paint_cliffs(canvas, ribbon);
            if (course_is_natural(course->kind))
                paint_lip(canvas, ribbon);
            if (course->kind == COURSE_STREAM || course->kind == COURSE_CHANNEL)
                paint_current(canvas, ribbon,
                              course->kind == COURSE_CHANNEL ? PAINT_SEWAGE : PAINT_POOL);
            if (course->kind != COURSE_RAILS)
                darken_ends(canvas, ribbon);
        }
        paint_culverts(canvas, course);
        FOR_EACH (const Stroke, bar, course->bars) {
            add_segment(canvas->things, bar->from, bar->to);
            stroke_iron(canvas, canvas->things, 0.08);
        }
        FOR_EACH (const Stroke, prop, course->props)
            for (int end = 0; end < 2; end++)
                paint_timber(canvas, canvas->walls,
                             quad_of_box(box_around(end ? prop->to : prop->from, 0.3, 0.3)),
                             MATERIAL_WOOD, variety_of_place(SALT, prop->from));
        FOR_EACH (const Bridge, bridge, course->bridges)
            paint_course_bridge(canvas, *bridge, course->kind);
    }
}
