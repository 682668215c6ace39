#include "draw/line/hull_paint.h"

#include "draw/pen/wall_paths.h"

static const double SKIN_CELLS = 0.3;
enum { PLATE_CELLS = 2 };

// A style without a band spares its ink here too.
static Colour metal_colour(const Style *style) {
    const Colour *colours = style->colours;
    if (style->weights[WEIGHT_BAND] <= 0)
        return colours[COLOUR_PAPER];
    Colour steel = colour_mix(colours[COLOUR_BAND], colours[COLOUR_WATER], 0.3);
    // Tinted floors need a darker ground to stand out from.
    return colour_mix(steel, colours[COLOUR_INK], style->effects[EFFECT_FLOORS] ? 0.13 : 0);
}

static void finish_part(const Pen *pen, Colour fill, double weight) {
    pen_use(pen, fill);
    cairo_fill_preserve(pen->cr);
    pen_stroke(pen, weight * pen->style->weights[WEIGHT_SYMBOL]);
}

// Two panels on a spar, at the end of a mast. It stands on 0,0 and points south, as does the dish.
static void paint_solar_wing(const Pen *pen) {
    enum { COLUMNS = 6, ROWS = 3 };
    static const Box PANEL = {0.7, 1.4, 4.5, 2.4};
    const Colour *colours = pen->style->colours;
    Colour glass = pen->style->weights[WEIGHT_BAND] > 0
                       ? colour_mix(colours[COLOUR_WATER], colours[COLOUR_INK], 0.22)
                       : colours[COLOUR_PAPER];
    double middle = box_centre(PANEL).y;
    cairo_rectangle(pen->cr, -PANEL.x, middle - 0.12, 2 * PANEL.x, 0.24);
    cairo_rectangle(pen->cr, -0.25, 0, 0.5, middle);
    finish_part(pen, metal_colour(pen->style), 1.2);
    for (int i = 0; i <= 5; i++)
        cairo_line_to(pen->cr, i % 2 ? 0.25 : -0.25, middle * i / 5);
    pen_finish(pen, FINISH_FINE);
    pen_add_circle(pen, 0, middle, 0.38);
    finish_part(pen, metal_colour(pen->style), 1.2);
    for (int side = -1; side <= 1; side += 2) {
        double left = side > 0 ? PANEL.x : -PANEL.x - PANEL.w;
        cairo_rectangle(pen->cr, left, PANEL.y, PANEL.w, PANEL.h);
        finish_part(pen, glass, 1.5);
        for (int i = 1; i < COLUMNS; i++)
            pen_add_line(pen, left + PANEL.w * i / COLUMNS, PANEL.y, left + PANEL.w * i / COLUMNS,
                         PANEL.y + PANEL.h);
        for (int i = 1; i < ROWS; i++)
            pen_add_line(pen, left, PANEL.y + PANEL.h * i / ROWS, left + PANEL.w,
                         PANEL.y + PANEL.h * i / ROWS);
        pen_finish(pen, FINISH_FINE);
    }
}

static void paint_dish(const Pen *pen) {
    cairo_rectangle(pen->cr, -0.16, 0, 0.32, 1.2);
    finish_part(pen, metal_colour(pen->style), 1.2);
    cairo_move_to(pen->cr, -1.3, 1.9);
    cairo_curve_to(pen->cr, -0.8, 0.75, 0.8, 0.75, 1.3, 1.9);
    cairo_close_path(pen->cr);
    finish_part(pen, metal_colour(pen->style), 1.5);
    for (int i = -1; i <= 1; i++)
        pen_add_line(pen, 0.8 * i, 1.9, 0, 2.7);
    pen_finish(pen, FINISH_LINE);
    pen_circle(pen, 0, 2.7, 0.13, FINISH_SOLID);
}

static void paint_fitting(const Pen *pen, const Fitting *fitting) {
    Point front = point_step((Point){0, 0}, fitting->facing);
    cairo_save(pen->cr);
    cairo_transform(pen->cr, &(cairo_matrix_t){.xx = front.y,
                                               .yx = -front.x,
                                               .xy = front.x,
                                               .yy = front.y,
                                               .x0 = fitting->foot.x,
                                               .y0 = fitting->foot.y});
    pen_start_figure(pen);
    (fitting->kind == FITTING_DISH ? paint_dish : paint_solar_wing)(pen);
    cairo_restore(pen->cr);
}

// The seams lie on the half cells, where they are not taken for the floor's grid.
static void paint_plates(const Pen *pen, const Hull *hull, Box visible) {
    Rect all = box_cells(hull->box);
    Rect seen = rect_intersection(all, box_cells(box_grow(visible, 1)));
    cairo_save(pen->cr);
    rings_add_path(pen->cr, hull->skin, visible);
    pen_clip(pen);
    for (int x = seen.x; x < seen.x + seen.w; x++)
        if (x % PLATE_CELLS == 0)
            pen_add_line(pen, x + 0.5, seen.y, x + 0.5, seen.y + seen.h);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        if (y % PLATE_CELLS == 0)
            pen_add_line(pen, seen.x, y + 0.5, seen.x + seen.w, y + 0.5);
    pen_use(pen, colour_mix(metal_colour(pen->style), pen->style->colours[COLOUR_INK], 0.3));
    cairo_set_line_width(pen->cr, pen->style->weights[WEIGHT_GRID]);
    cairo_stroke(pen->cr);
    cairo_restore(pen->cr);
}

// The skin is a heavy line and a fine one, made by strokes of falling width.
void hull_paint(const Pen *pen, const Hull *hull, Box visible) {
    Style on_paper = style_on_paper(pen->style);
    Pen outside = {pen->cr, &on_paper};
    FOR_EACH (const Fitting, fitting, hull->fittings)
        if (box_overlaps(box_grow(box_of_rect(fitting->cells), 1), visible))
            paint_fitting(&outside, fitting);
    double heavy = 0.8 * pen->style->weights[WEIGHT_WALL];
    Colour metal = metal_colour(pen->style);
    rings_add_path(pen->cr, hull->skin, visible);
    pen_stroke(&outside, 2 * SKIN_CELLS);
    rings_add_path(pen->cr, hull->skin, visible);
    pen_use(pen, metal);
    cairo_set_line_width(pen->cr, 2 * (SKIN_CELLS - heavy));
    cairo_stroke_preserve(pen->cr);
    cairo_fill(pen->cr);
    paint_plates(&outside, hull, visible);
    rings_add_path(pen->cr, hull->skin, visible);
    pen_finish(&outside, FINISH_FINE);
}

// A rib at each wall, and a line over the floor between them.
void hull_paint_frames(const Pen *pen, const Hull *hull, Box visible) {
    static const double RIB_CELLS = 0.23;
    for (int are_ribs = 0; are_ribs < 2; are_ribs++) {
        FOR_EACH (const Stroke, frame, hull->frames) {
            double length = vec_distance(frame->from, frame->to);
            if (!box_overlaps(box_around(frame->from, 2 * length + 1, 2 * length + 1), visible))
                continue;
            Vec near = vec_between(frame->from, frame->to, are_ribs ? RIB_CELLS / length : 1);
            Vec far = vec_between(frame->to, frame->from, RIB_CELLS / length);
            pen_add_line(pen, frame->from.x, frame->from.y, near.x, near.y);
            if (are_ribs)
                pen_add_line(pen, frame->to.x, frame->to.y, far.x, far.y);
        }
        cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
        pen_stroke(pen, are_ribs ? 1.5 * pen->style->weights[WEIGHT_WALL]
                                 : 0.6 * pen->style->weights[WEIGHT_SYMBOL]);
    }
}
