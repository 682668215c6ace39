#include "draw/course/timber.h"

static const double PLANK_CELLS = 0.27;
static const double HALF_GAUGE = 0.19;
static const double SLEEPER_PITCH = 0.42;
static const double SLEEPER_LENGTH = 0.72;
static const double SLEEPER_BREADTH = 0.11;
static const double POST_CELLS = 0.26;

// A style that draws symbols has no colour for things.
static ColourName timber_colour(const Pen *pen) {
    return pen->style->effects[EFFECT_OBJECTS] ? COLOUR_WOOD : COLOUR_FLOOR;
}

void bridge_paint(const Pen *pen, Box deck, Axis axis) {
    double weight = pen->style->weights[WEIGHT_SYMBOL];
    if (pen->style->effects[EFFECT_SHADOW]) {
        cairo_rectangle(pen->cr, deck.x + 0.12, deck.y + 0.12, deck.w, deck.h);
        pen_use_shadow(pen, 0.22);
        cairo_fill(pen->cr);
    }
    cairo_rectangle(pen->cr, deck.x, deck.y, deck.w, deck.h);
    pen_colour(pen, timber_colour(pen));
    cairo_fill(pen->cr);
    Side along = axis == AXIS_X ? SIDE_EAST : SIDE_SOUTH;
    Side across = axis == AXIS_X ? SIDE_SOUTH : SIDE_EAST;
    double length = axis == AXIS_X ? deck.w : deck.h;
    double breadth = axis == AXIS_X ? deck.h : deck.w;
    Vec corner = {deck.x, deck.y};
    int planks = (int)lround(length / PLANK_CELLS);
    for (int i = 0; i <= planks; i++) {
        Vec from = vec_snap(vec_move(corner, along, length * i / planks));
        Vec to = vec_move(from, across, breadth);
        pen_add_line(pen, from.x, from.y, to.x, to.y);
    }
    pen_stroke(pen, 0.7 * weight);
    for (int side = 0; side < 2; side++) {
        Vec from = vec_move(vec_move(corner, across, side * breadth), along, -0.05);
        Vec to = vec_move(from, along, length + 0.1);
        pen_add_line(pen, from.x, from.y, to.x, to.y);
    }
    pen_stroke(pen, 1.7 * weight);
}

static bool is_in_line(Vec before, Vec at, Vec after) {
    return (before.x == at.x && at.x == after.x) || (before.y == at.y && at.y == after.y);
}

void ribbon_add_line(const Pen *pen, const Ribbon *ribbon, double aside) {
    int count = length_of(ribbon->ribs);
    cairo_new_sub_path(pen->cr);
    for (int i = 0; i < count; i++) {
        const Rib *rib = ribbon_rib(ribbon, i);
        Vec at = rib_aside(rib, aside);
        if (i == 0 || i + 1 == count ||
            !is_in_line(rib_aside(rib - 1, aside), at, rib_aside(rib + 1, aside)))
            cairo_line_to(pen->cr, at.x, at.y);
    }
}

// The sleepers are the dashes of one broad line, which takes few bytes in an SVG.
static void stroke_sleepers(const Pen *pen, const Ribbon *ribbon, ColourName colour, double rim) {
    double breadth = SLEEPER_BREADTH + 2 * rim;
    ribbon_add_line(pen, ribbon, 0);
    cairo_set_dash(pen->cr, (const double[]){breadth, SLEEPER_PITCH - breadth}, 2,
                   SLEEPER_PITCH - 0.15 + rim);
    cairo_set_line_width(pen->cr, SLEEPER_LENGTH + 2 * rim);
    pen_colour(pen, colour);
    cairo_stroke(pen->cr);
    cairo_set_dash(pen->cr, NULL, 0, 0);
}

// Each has a beam overhead, between two posts.
static void paint_props(const Pen *pen, const GArray *props) {
    FOR_EACH (const Stroke, prop, props)
        pen_add_line(pen, prop->from.x, prop->from.y, prop->to.x, prop->to.y);
    pen_use_shadow(pen, 0.14);
    cairo_set_line_width(pen->cr, 0.7 * POST_CELLS);
    cairo_stroke(pen->cr);
    FOR_EACH (const Stroke, prop, props) {
        for (int end = 0; end < 2; end++) {
            Box post = box_around(end ? prop->to : prop->from, POST_CELLS, POST_CELLS);
            cairo_rectangle(pen->cr, post.x, post.y, post.w, post.h);
        }
    }
    pen_colour(pen, timber_colour(pen));
    cairo_fill_preserve(pen->cr);
    pen_finish(pen, FINISH_LINE);
}

void rails_paint(const Pen *pen, const CourseFigure *figure, Box visible) {
    double weight = pen->style->weights[WEIGHT_SYMBOL];
    bool is_object = pen->style->effects[EFFECT_OBJECTS];
    FOR_EACH (const Ribbon, ribbon, figure->ribbons) {
        if (ribbon->is_covered || !box_overlaps(box_grow(ribbon->box, 1), visible))
            continue;
        stroke_sleepers(pen, ribbon, COLOUR_INK,
                        is_object ? 0.45 * weight : (0.9 * weight - SLEEPER_BREADTH) / 2);
        if (is_object)
            stroke_sleepers(pen, ribbon, COLOUR_WOOD, 0);
        ribbon_add_line(pen, ribbon, -HALF_GAUGE);
        ribbon_add_line(pen, ribbon, HALF_GAUGE);
        pen_stroke(pen, 1.2 * weight);
    }
    FOR_EACH (const Stroke, buffer, figure->bars)
        pen_add_line(pen, buffer->from.x, buffer->from.y, buffer->to.x, buffer->to.y);
    pen_stroke(pen, 3.6 * weight);
    paint_props(pen, figure->props);
}
