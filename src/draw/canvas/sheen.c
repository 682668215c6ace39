#include "draw/canvas/sheen.h"

#include "draw/course/course_figure.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/shines.h"
#include "draw/symbols/water.h"

enum { SALT = 0x5ee7 };

static bool is_still_water(const Canvas *canvas, Vec at) {
    Box spot = box_around(at, 0, 0);
    FOR_EACH (const CourseFigure, course, canvas->plan->courses)
        FOR_EACH (const Rect, basin, course->basins)
            if (box_overlaps(box_of_rect(*basin), spot))
                return true;
    FOR_EACH (const Pool, pool, canvas->plan->pools)
        if (pool->is_foul && box_overlaps(pool->box, spot))
            return true;
    return false;
}

// A thin wave that comes to a point at each end.
static void add_glint(cairo_t *cr, Vec at, double half, double thickness) {
    double sway = 0.3 * half;
    cairo_move_to(cr, at.x - half, at.y);
    cairo_curve_to(cr, at.x - sway, at.y - sway - thickness, at.x + sway, at.y + sway - thickness,
                   at.x + half, at.y);
    cairo_curve_to(cr, at.x + sway, at.y + sway + thickness, at.x - sway, at.y - sway + thickness,
                   at.x - half, at.y);
    cairo_close_path(cr);
}

static void paint_wavelets(const Canvas *canvas, Hue pale) {
    Rect cells = canvas_cells(canvas, 0.6);
    FOR_CELLS (cell, cells) {
        uint64_t variety = variety_at(SALT, cell);
        Vec at = {cell.x + chance_of(variety, 0), cell.y + chance_of(variety, 1)};
        double half = chance_between(variety, 2, 0.14, 0.34);
        if (chance_of(variety, 3) < 0.35 || !is_still_water(canvas, at))
            continue;
        add_glint(canvas->ground, at, half, 0.016);
        add_glint(canvas->ground, (Vec){at.x + 0.1, at.y + 0.09}, 0.6 * half, 0.012);
        fill_with(canvas->ground, pale, chance_between(variety, 4, 0.2, 0.5));
    }
}

// The nearest water in the lamp's own space, so that none is mirrored through a wall.
static bool find_image(const Canvas *canvas, Vec lamp, Vec *image) {
    enum { WAYS = 4, STEPS = 7 };
    const Painting *painting = canvas->painting;
    int space = ring_grid_at(painting->floors, lamp);
    for (int i = 0; space != NONE && i < WAYS * STEPS; i++) {
        int step = 1 + i / WAYS;
        Vec way = vec_at_angle(2 * G_PI * (i % WAYS) / WAYS, 1);
        Vec at = vec_towards(lamp, way, 0.4 * step);
        *image = vec_towards(at, way, 0.25);
        if (ring_grid_at(painting->floors, at) == space &&
            (ring_grid_at(painting->courses, at) != NONE || is_still_water(canvas, at)))
            return true;
    }
    return false;
}

static void paint_reflection(const Canvas *canvas, const Lamp *lamp) {
    enum { BLURS = 3 };
    Vec image;
    if (!canvas_reaches(canvas, lamp->at, 4) || !find_image(canvas, lamp->at, &image))
        return;
    uint64_t variety = variety_of_place(SALT, lamp->at);
    // The current smears it into overlapping blurs.
    for (int i = 0; i < BLURS; i++) {
        Vec at = vec_towards(image, vec_at_angle(2 * G_PI * chance_of(variety, i), 1), 0.13 * i);
        paint_glow(canvas->ground, at, 0.7 - 0.2 * i,
                   hue_mix(hue_of(lamp->colour), GLEAM_HUE, 0.2 * i), 0.3);
    }
}

void paint_sheen(const Canvas *canvas, Hue pale) {
    paint_wavelets(canvas, pale);
    FOR_EACH (const Shine, shine, canvas->painting->lamps)
        if (!shine->is_unseen && shine->lamp.reach >= 3)
            paint_reflection(canvas, &shine->lamp);
}
