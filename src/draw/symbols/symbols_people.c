// People, who have a head and shoulders in every style, so that nobody is taken for a pillar. A
// person's letter is set over the middle with the labels.
#include "draw/symbols/symbols.h"

// The party is a head and shoulders on a disc.
static void paint_party(const Pen *pen) {
    pen_add_circle(pen, 0, 0, 0.44);
    pen_colour(pen, COLOUR_ACCENT);
    cairo_fill(pen->cr);
    pen_add_circle(pen, 0, -0.13, 0.12);
    cairo_new_sub_path(pen->cr);
    cairo_arc(pen->cr, 0, 0.25, 0.22, G_PI, 0);
    pen_colour(pen, COLOUR_FLOOR);
    cairo_fill(pen->cr);
}

static void paint_bust(const Pen *pen) {
    pen_add_circle(pen, 0, -0.335, 0.135);
    cairo_move_to(pen->cr, -0.34, 0.28);
    cairo_curve_to(pen->cr, -0.36, -0.12, -0.27, -0.215, 0, -0.215);
    cairo_curve_to(pen->cr, 0.27, -0.215, 0.36, -0.12, 0.34, 0.28);
    cairo_close_path(pen->cr);
    pen_colour(pen, COLOUR_FLOOR);
    cairo_set_line_width(pen->cr, 0.05);
    cairo_stroke_preserve(pen->cr);
    pen_colour(pen, COLOUR_ACCENT);
    cairo_fill(pen->cr);
}

// Shoulders, with one arm held a little further forward than the other.
static void add_shoulders(cairo_t *cr) {
    cairo_move_to(cr, -0.43, 0.2);
    cairo_curve_to(cr, -0.52, -0.1, -0.36, -0.27, 0, -0.27);
    cairo_curve_to(cr, 0.36, -0.27, 0.52, -0.12, 0.44, 0.12);
    cairo_line_to(cr, 0.27, 0.14);
    cairo_line_to(cr, -0.25, 0.22);
    cairo_close_path(cr);
}

static void finish_part(const Pen *pen, Colour colour) {
    pen_use(pen, colour);
    cairo_fill_preserve(pen->cr);
    pen_stroke(pen, 0.6 * pen->style->weights[WEIGHT_SYMBOL]);
}

static void paint_from_above(const Pen *pen, const Stamp *stamp) {
    const Colour *colours = pen->style->colours;
    double lean = 0.8 * (chance_of(stamp->variety, 0) - 0.5);
    cairo_save(pen->cr);
    move_to_shadow(pen, stamp, 0.07);
    cairo_rotate(pen->cr, lean);
    add_shoulders(pen->cr);
    pen_add_circle(pen, 0, 0, 0.25);
    fill_shadow(pen);
    cairo_restore(pen->cr);
    cairo_rotate(pen->cr, lean);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    pen_add_circle(pen, -0.325, 0.265, 0.085);
    pen_add_circle(pen, 0.345, 0.185, 0.085);
    pen_add_circle(pen, 0, 0.26, 0.055);
    finish_part(pen, colours[COLOUR_OBJECT]);
    add_shoulders(pen->cr);
    finish_part(pen, colour_mix(colours[COLOUR_ACCENT], colours[COLOUR_OBJECT], 0.45));
    pen_add_circle(pen, 0, 0, 0.25);
    finish_part(pen, colours[COLOUR_ACCENT]);
}

void paint_person(const Pen *pen, const Stamp *stamp) {
    if (pen->style->effects[EFFECT_OBJECTS] && !stamp->is_party) {
        paint_from_above(pen, stamp);
        return;
    }
    stand_upright(pen, stamp);
    (stamp->is_party ? paint_party : paint_bust)(pen);
}
