// Doors, windows and gates in the walls of a building.
#include "draw/symbols/symbols.h"

static const double JAMB = 0.11;
static const double LEAF_THICKNESS = 0.085;
static const double AJAR = G_PI / 3;
static const double GATEPOST = 0.42;

static double inner_face(const Pen *pen) {
    return -pen->style->weights[WEIGHT_WALL] / 2 - 0.005;
}

static double outer_face(const Pen *pen, const Stamp *stamp) {
    return fmax(fabs(stamp->wall_reach) + 0.005, -inner_face(pen));
}

// From here on the outside lies towards +y.
static void face_outward(const Pen *pen, const Stamp *stamp) {
    cairo_scale(pen->cr, 1, stamp->wall_reach < 0 ? -1 : 1);
}

static void cut_through(const Pen *pen, const Stamp *stamp, double gap) {
    const Colour *colours = pen->style->colours;
    cairo_save(pen->cr);
    face_outward(pen, stamp);
    double outer = outer_face(pen, stamp);
    cairo_rectangle(pen->cr, -gap / 2, inner_face(pen), gap, outer - inner_face(pen));
    pen_use(pen, colour_mix(colours[COLOUR_FLOOR], colours[COLOUR_WOOD],
                            pen->style->effects[EFFECT_FLOORS] ? 0.28 : 0));
    cairo_fill(pen->cr);
    if (stamp->wall_reach != 0) {
        pen_add_line(pen, -gap / 2, outer, gap / 2, outer);
        pen_stroke(pen, 0.35 * pen->style->weights[WEIGHT_SYMBOL]);
    }
    cairo_restore(pen->cr);
}

static void finish_as_joinery(const Pen *pen, double share) {
    pen_colour(pen, pen->style->effects[EFFECT_OBJECTS] ? COLOUR_OBJECT : COLOUR_FLOOR);
    cairo_fill_preserve(pen->cr);
    pen_stroke(pen, share * pen->style->weights[WEIGHT_SYMBOL]);
}

// The opening is splayed, wide within and narrow without.
static void add_splay(const Pen *pen, const Stamp *stamp, double within, double without) {
    double outer = outer_face(pen, stamp);
    const Vec corners[] = {{-within / 2, inner_face(pen)},
                           {within / 2, inner_face(pen)},
                           {without / 2, outer},
                           {-without / 2, outer}};
    pen_add_polygon(pen, corners, COUNT_OF(corners));
}

static void paint_glazed_window(const Pen *pen, const Stamp *stamp) {
    double outer = outer_face(pen, stamp);
    double glass = stamp->width - 0.32;
    face_outward(pen, stamp);
    add_splay(pen, stamp, stamp->width - 0.12, glass);
    finish_as_joinery(pen, 0.3);
    cairo_rectangle(pen->cr, -glass / 2 - 0.09, outer - 0.02, glass + 0.18, 0.11);
    finish_as_joinery(pen, 0.45);
    cairo_rectangle(pen->cr, -glass / 2, outer - 0.14, glass, 0.1);
    pen_colour(pen, pen->style->effects[EFFECT_OBJECTS] ? COLOUR_WATER : COLOUR_FLOOR);
    cairo_fill_preserve(pen->cr);
    pen_add_line(pen, 0, outer - 0.14, 0, outer - 0.04);
    pen_stroke(pen, 0.55 * pen->style->weights[WEIGHT_SYMBOL]);
}

// Its hinge is at `x`, and it shuts towards the middle.
static void paint_leaf(const Pen *pen, const Stamp *stamp, double x, double length) {
    cairo_save(pen->cr);
    cairo_translate(pen->cr, x, 0);
    cairo_scale(pen->cr, x > 0 ? -1 : 1, stamp->swing);
    cairo_new_sub_path(pen->cr);
    cairo_arc(pen->cr, 0, 0, length, 0, AJAR);
    cairo_set_dash(pen->cr, (double[]){0.055, 0.05}, 2, 0);
    pen_stroke(pen, 0.28 * pen->style->weights[WEIGHT_SYMBOL]);
    cairo_set_dash(pen->cr, NULL, 0, 0);
    cairo_rotate(pen->cr, AJAR);
    cairo_rectangle(pen->cr, 0, -LEAF_THICKNESS, length, LEAF_THICKNESS);
    finish_as_joinery(pen, 0.6);
    cairo_restore(pen->cr);
}

static void paint_leaves(const Pen *pen, const Stamp *stamp, double gap) {
    if (stamp->symbol != SYMBOL_DOUBLE_DOOR && stamp->width < 1.5) {
        paint_leaf(pen, stamp, stamp->hinge * gap / 2, gap);
        return;
    }
    for (int end = -1; end <= 1; end += 2)
        paint_leaf(pen, stamp, end * gap / 2, fmin(gap / 2, 1));
}

static void paint_gateposts(const Pen *pen, const Stamp *stamp) {
    double half = GATEPOST / 2;
    for (int end = -1; end <= 1; end += 2) {
        double x = end * (stamp->width / 2 + 0.06);
        cairo_rectangle(pen->cr, x - half, -half, GATEPOST, GATEPOST);
        finish_as_joinery(pen, 0.8);
        pen_add_line(pen, x - half, -half, x + half, half);
        pen_add_line(pen, x - half, half, x + half, -half);
        pen_stroke(pen, 0.3 * pen->style->weights[WEIGHT_SYMBOL]);
    }
}

// A door that is locked, trapped or secret is the usual symbol, since its shape says so.
void paint_house_symbol(const Pen *pen, const Stamp *stamp) {
    bool is_thick = stamp->wall_reach != 0;
    bool is_solid = stamp->way.secret || stamp->symbol == SYMBOL_FALSE_DOOR ||
                    stamp->symbol == SYMBOL_CONCEALED;
    double gap = stamp->width - 2 * JAMB;
    if (stamp->is_on_porch) {
        cairo_rectangle(pen->cr, -stamp->width / 2, 0, stamp->width, 0.32);
        finish_as_joinery(pen, 0.6);
    } else if (stamp->symbol == SYMBOL_WINDOW && is_thick) {
        paint_glazed_window(pen, stamp);
    } else if (stamp->symbol == SYMBOL_ARROW_SLIT && is_thick) {
        face_outward(pen, stamp);
        add_splay(pen, stamp, 0.6, 0.09);
        pen_finish(pen, FINISH_BLANK);
    } else if (stamp->swing && stamp->is_gate) {
        paint_leaves(pen, stamp, gap - 0.1);
    } else if (stamp->swing) {
        cut_through(pen, stamp, gap);
        paint_leaves(pen, stamp, gap);
    } else {
        if (is_thick && !is_solid)
            cut_through(pen, stamp, gap - 0.1);
        cairo_translate(
            pen->cr, 0,
            is_thick ? (stamp->wall_reach + copysign(inner_face(pen), -stamp->wall_reach)) / 2 : 0);
        paint_wall_symbol(pen, stamp);
    }
    if (stamp->is_gate && !is_solid)
        paint_gateposts(pen, stamp);
}
