#include "draw/isometric/cutaway_paint.h"

#include "draw/course/course_paint.h"
#include "draw/isometric/door_signs.h"
#include "draw/isometric/fittings.h"
#include "draw/isometric/standing_doors.h"
#include "draw/isometric/standing_prop.h"
#include "draw/isometric/wall_faces.h"
#include "draw/pen/wall_paths.h"
#include "prop/catalogue.h"

void pen_lay_flat(const Pen *pen) {
    cairo_transform(
        pen->cr,
        &(cairo_matrix_t){.xx = STEP_ACROSS, .yx = STEP_DOWN, .xy = -STEP_ACROSS, .yy = STEP_DOWN});
}

// A trap is the GM's to notice, so it has the colour of the numbers.
static void paint_flat_stamp(const Pen *pen, const Stamp *stamp) {
    Style style = *pen->style;
    if (stamp->symbol == SYMBOL_TRAP || stamp->symbol == SYMBOL_COVERED_PIT)
        style.colours[COLOUR_INK] = style.colours[COLOUR_ACCENT];
    stamp_paint(&(Pen){pen->cr, &style}, stamp);
}

static void paint_flat_features(const Pen *pen, const Plan *plan) {
    Box visible = pen_visible(pen);
    if (plan->courses->len) {
        cairo_save(pen->cr);
        rings_add_path(pen->cr, plan->rings, visible);

        pen_clip(pen);
        // A crack as broad as a plan's would be taken for the top of a wall.
        Style fine = *pen->style;
        fine.weights[WEIGHT_WALL] = 0.04;
        courses_paint(&(Pen){pen->cr, &fine}, plan->courses, visible);
        cairo_restore(pen->cr);
    }
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp_lies_flat(stamp) && (stamp->symbol != SYMBOL_ENTRANCE || stamp->is_mark) &&
            box_overlaps(box_grow(stamp_box(stamp), 1), visible) &&
            !feature_prop(stamp->symbol, NULL))
            paint_flat_stamp(pen, stamp);
}

static void paint_flat(const Pen *pen, const Cutaway *cutaway, Layer layer) {
    Pen flat = {pen->cr, &cutaway->style};
    cairo_save(pen->cr);
    pen_lay_flat(pen);
    if (layer == LAYER_FEATURES)
        paint_flat_features(&flat, cutaway->plan);
    else if (layer != LAYER_ROCK)
        plan_paint(&flat, cutaway->plan, layer);
    else if (cutaway->plan->scenery)
        scenery_paint(&flat, cutaway->plan->scenery, pen_visible(pen));
    cairo_restore(pen->cr);
}

void cutaway_paint(const Pen *pen, const Cutaway *cutaway, Layer layer) {
    Box visible = pen_visible(pen);
    if (!box_overlaps(cutaway->box, visible))
        return;
    if (layer == LAYER_ROCK)
        drawing_paint(pen, cutaway->slabs);
    if (layer >= LAYER_ROCK && layer <= LAYER_FEATURES)
        paint_flat(pen, cutaway, layer);
    if (layer == LAYER_FEATURES)
        drawing_paint(pen, cutaway->inlays);
    if (layer == LAYER_WALLS)
        drawing_paint(pen, cutaway->standing);
    if (layer == LAYER_NUMBERS)
        labels_paint(&(Pen){pen->cr, &cutaway->style}, cutaway->labels, visible);
}

// Of a door that has a sign, that alone is shown, or it would be too small to see.
static void draw_sample(const Easel *easel, const Stamp *stamp) {
    const Prop *prop =
        feature_prop(stamp->symbol == SYMBOL_HIDDEN ? SYMBOL_CHEST : stamp->symbol, NULL);
    if (stamp_is_doorway(stamp)) {
        draw_door_signs(easel, stamp, (Vec){0, 0});
        if (drawing_box(easel->drawing).w == 0)
            draw_doorway(easel, (StandingDoor[]){doorway_of(stamp, NULL)});
    } else if (stamp->symbol == SYMBOL_WINDOW || stamp->symbol == SYMBOL_ARROW_SLIT) {
        WallFace face = {.foot = {{0.5, 0}, {-0.5, 0}}, .base = 0.3, .tops = {1.5, 1.5}};
        draw_wall_face(easel, &face, WALLING_MASONRY);
        draw_window(easel, &face, stamp->symbol);
    } else if (prop) {
        Object object = object_of_stamp(stamp, prop);
        object.is_secret = stamp->symbol == SYMBOL_HIDDEN;
        draw_prop(easel, &object);
    } else if (!stamp_lies_flat(stamp)) {
        draw_fitting_below_floor(easel, stamp);
        if (measure_fitting(stamp).top > 0)
            draw_fitting_above_floor(easel, stamp);
    }
}

void cutaway_paint_sample(const Pen *pen, const Stamp *stamp, Box box) {
    Palette palette = palette_of(pen->style);
    g_autoptr(Drawing) drawing = drawing_new();
    draw_sample(&(Easel){drawing, &palette, false}, stamp);
    Box drawn = drawing_box(drawing);
    bool is_flat = drawn.w == 0;
    drawn = is_flat ? box_around((Vec){0, 0}, 1, 0.8) : box_grow(drawn, 0.03);
    double scale = fmin(box.w / drawn.w, box.h / drawn.h);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, box_centre(box).x, box_centre(box).y);
    cairo_scale(pen->cr, scale, scale);
    cairo_translate(pen->cr, -box_centre(drawn).x, -box_centre(drawn).y);
    drawing_paint(pen, drawing);
    pen_lay_flat(pen);
    if (is_flat)
        paint_flat_stamp(pen, stamp);
    cairo_restore(pen->cr);
}
