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

void paint_person(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    (stamp->is_party ? paint_party : paint_bust)(pen);
}
