// The things that give a theme its character: an inn's counter, a lair's bones, a mine's cart.
#include "draw/symbols/symbols.h"

static void paint_screen(const Pen *pen, const Stamp *stamp) {
    int panels = (int)(4 * stamp->width);
    double width = stamp->width - 0.2;
    for (int i = 0; i <= panels; i++)
        cairo_line_to(pen->cr, width * ((double)i / panels - 0.5), i % 2 ? 0.09 : -0.09);
    pen_stroke(pen, 1.5 * pen->style->weights[WEIGHT_SYMBOL]);
}

static void paint_desk(const Pen *pen, const Stamp *stamp) {
    pen_circle(pen, 0, 0.26, 0.13, FINISH_OUTLINED);
    pen_box(pen, 0, -0.12, stamp->width - 0.24, 0.44, FINISH_OUTLINED);
    pen_box(pen, -0.08, -0.12, 0.2, 0.24, FINISH_FINE);
    pen_circle(pen, 0.19, -0.18, 0.045, FINISH_SOLID);
}

// An open book.
static void paint_lectern(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    for (int side = -1; side <= 1; side += 2) {
        const Vec page[] = {{0, -0.14}, {side * 0.3, -0.22}, {side * 0.3, 0.14}, {0, 0.22}};
        pen_add_polygon(pen, page, COUNT_OF(page));
        pen_finish(pen, FINISH_OUTLINED);
        for (int line = 0; line < 2; line++)
            pen_add_line(pen, side * 0.08, -0.04 + 0.11 * line, side * 0.22, -0.08 + 0.11 * line);
        pen_finish(pen, FINISH_FINE);
    }
}

static void paint_counter(const Pen *pen, const Stamp *stamp) {
    int stools = (int)(2 * stamp->width) - 1;
    double width = stamp->width - 0.2;
    pen_box(pen, 0, -0.12, width, 0.36, FINISH_OUTLINED);
    pen_add_line(pen, -width / 2, -0.03, width / 2, -0.03);
    for (int i = 0; i < stools; i++)
        pen_add_circle(pen, width * ((i + 0.5) / stools - 0.5), 0.27, 0.105);
    pen_finish(pen, FINISH_DETAIL);
}

static void paint_cauldron(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    pen_circle(pen, -0.3, 0, 0.085, FINISH_LINE);
    pen_circle(pen, 0.3, 0, 0.085, FINISH_LINE);
    pen_circle(pen, 0, 0, 0.29, FINISH_SOLID);
    pen_circle(pen, 0, 0, 0.2, FINISH_WET);
    pen_circle(pen, 0.06, -0.04, 0.05, FINISH_DETAIL);
}

static void paint_bell(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    pen_circle(pen, 0, 0.25, 0.075, FINISH_SOLID);
    pen_circle(pen, 0, -0.29, 0.05, FINISH_SOLID);
    cairo_move_to(pen->cr, -0.3, 0.22);
    cairo_curve_to(pen->cr, -0.1, 0.04, -0.26, -0.27, 0, -0.27);
    cairo_curve_to(pen->cr, 0.26, -0.27, 0.1, 0.04, 0.3, 0.22);
    cairo_close_path(pen->cr);
    pen_finish(pen, FINISH_OUTLINED);
}

static void paint_urn(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    cairo_move_to(pen->cr, -0.14, -0.3);
    cairo_curve_to(pen->cr, 0.02, -0.14, -0.46, -0.14, -0.1, 0.3);
    cairo_line_to(pen->cr, 0.1, 0.3);
    cairo_curve_to(pen->cr, 0.46, -0.14, -0.02, -0.14, 0.14, -0.3);
    cairo_close_path(pen->cr);
    pen_finish(pen, FINISH_OUTLINED);
    pen_box(pen, 0, 0.02, 0.42, 0.07, FINISH_SOLID);
}

static void paint_plant(const Pen *pen, const Stamp *stamp) {
    enum { LEAVES = 7 };
    (void)stamp;
    for (int i = 0; i < LEAVES; i++) {
        double angle = 2 * G_PI * i / LEAVES;
        Vec left = vec_at_angle(angle - 0.7, 0.24);
        Vec tip = vec_at_angle(angle, 0.37);
        Vec right = vec_at_angle(angle + 0.7, 0.24);
        const Vec leaf[] = {
            {0, 0}, vec_between(left, tip, 0.25), tip, vec_between(right, tip, 0.25)};
        pen_add_polygon(pen, leaf, COUNT_OF(leaf));
    }
    pen_finish(pen, FINISH_DETAIL);
    pen_circle(pen, 0, 0, 0.07, FINISH_SOLID);
}

static void paint_locker(const Pen *pen, const Stamp *stamp) {
    double width = stamp->width - 0.2;
    pen_box(pen, 0, -0.13, width, 0.4, FINISH_OUTLINED);
    pen_add_line(pen, 0, -0.33, 0, 0.07);
    pen_finish(pen, FINISH_FINE);
    pen_circle(pen, -0.09, -0.04, 0.035, FINISH_SOLID);
    pen_circle(pen, 0.09, -0.04, 0.035, FINISH_SOLID);
}

static void paint_nest(const Pen *pen, const Stamp *stamp) {
    enum { TWIGS = 18 };
    pen_circle(pen, 0, 0, 0.34, FINISH_BLANK);
    for (int i = 0; i < TWIGS; i++) {
        double angle = 2 * G_PI * i / TWIGS;
        Vec from = vec_at_angle(angle, 0.23 + 0.05 * chance_of(stamp->variety, i));
        Vec to = vec_at_angle(angle + 1, 0.36 + 0.07 * chance_of(stamp->variety, TWIGS + i));
        pen_add_line(pen, from.x, from.y, to.x, to.y);
    }
    pen_add_circle(pen, -0.07, 0.03, 0.065);
    pen_add_circle(pen, 0.07, -0.04, 0.065);
    pen_finish(pen, FINISH_FINE);
}

static void paint_bones(const Pen *pen, const Stamp *stamp) {
    cairo_rotate(pen->cr, chance_of(stamp->variety, 0) - 0.5);
    for (int bone = 0; bone < 2; bone++) {
        double angle = bone ? 0.5 : 2.5;
        Vec end = vec_at_angle(angle, 0.27);
        Vec knob = vec_at_angle(angle + G_PI_2, 0.045);
        for (int outline = 1; outline >= 0; outline--) {
            pen_add_line(pen, -end.x, -end.y, end.x, end.y);
            for (int i = 0; i < 4; i++)
                pen_add_circle(pen, (i & 1 ? end.x : -end.x) + (i & 2 ? knob.x : -knob.x),
                               (i & 1 ? end.y : -end.y) + (i & 2 ? knob.y : -knob.y), 0.015);
            pen_colour(pen, outline ? COLOUR_INK : COLOUR_FLOOR);
            cairo_set_line_width(pen->cr, outline ? 0.125 : 0.065);
            cairo_stroke(pen->cr);
        }
    }
}

static void paint_web(const Pen *pen, const Stamp *stamp) {
    enum { THREADS = 7 };
    (void)stamp;
    for (int i = 0; i < THREADS; i++) {
        double angle = 2 * G_PI * i / THREADS;
        Vec end = vec_at_angle(angle, 0.43);
        pen_add_line(pen, 0, 0, end.x, end.y);
        for (int turn = 1; turn <= 2; turn++) {
            Vec from = vec_at_angle(angle, 0.17 * turn);
            Vec sag = vec_at_angle(angle + G_PI / THREADS, 0.125 * turn);
            Vec to = vec_at_angle(angle + 2 * G_PI / THREADS, 0.17 * turn);
            cairo_move_to(pen->cr, from.x, from.y);
            cairo_curve_to(pen->cr, sag.x, sag.y, sag.x, sag.y, to.x, to.y);
        }
    }
    pen_stroke(pen, 0.45 * pen->style->weights[WEIGHT_SYMBOL]);
}

static void paint_mushroom(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    pen_box(pen, 0, 0.14, 0.15, 0.28, FINISH_DETAIL);
    cairo_arc(pen->cr, 0, 0.02, 0.3, G_PI, 2 * G_PI);
    cairo_close_path(pen->cr);
    pen_finish(pen, FINISH_OUTLINED);
    pen_circle(pen, -0.11, -0.09, 0.045, FINISH_SOLID);
    pen_circle(pen, 0.09, -0.14, 0.04, FINISH_SOLID);
}

static void paint_cart(const Pen *pen, const Stamp *stamp) {
    for (int i = 0; i < 4; i++)
        pen_box(pen, i & 1 ? 0.19 : -0.19, i & 2 ? 0.27 : -0.27, 0.2, 0.11, FINISH_SOLID);
    pen_box(pen, 0, 0, 0.74, 0.46, FINISH_OUTLINED);
    for (int i = -1; i <= 1; i++)
        pen_add_stone(pen, (Vec){0.19 * i, i ? 0.03 : -0.04}, 0.1,
                      stamp->variety + (uint64_t)(9 * i + 9));
    pen_finish(pen, FINISH_DETAIL);
}

static void paint_grate(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    pen_box(pen, 0, 0, 0.58, 0.58, FINISH_OUTLINED);
    for (int i = -1; i <= 1; i++)
        pen_box(pen, 0.15 * i, 0, 0.075, 0.38, FINISH_SOLID);
}

static void paint_valve(const Pen *pen, const Stamp *stamp) {
    pen_box(pen, 0, -0.1, stamp->width - 0.08, 0.18, FINISH_DETAIL);
    pen_circle(pen, 0, -0.1, 0.23, FINISH_OUTLINED);
    pen_add_line(pen, -0.16, -0.26, 0.16, 0.06);
    pen_add_line(pen, -0.16, 0.06, 0.16, -0.26);
    pen_finish(pen, FINISH_LINE);
    pen_circle(pen, 0, -0.1, 0.07, FINISH_SOLID);
}

SymbolPainter *prop_painter(Symbol symbol) {
    static SymbolPainter *const PAINTERS[SYMBOL_COUNT] = {
        [SYMBOL_SCREEN] = paint_screen,     [SYMBOL_DESK] = paint_desk,
        [SYMBOL_LECTERN] = paint_lectern,   [SYMBOL_COUNTER] = paint_counter,
        [SYMBOL_CAULDRON] = paint_cauldron, [SYMBOL_BELL] = paint_bell,
        [SYMBOL_URN] = paint_urn,           [SYMBOL_PLANT] = paint_plant,
        [SYMBOL_LOCKER] = paint_locker,     [SYMBOL_NEST] = paint_nest,
        [SYMBOL_BONES] = paint_bones,       [SYMBOL_WEB] = paint_web,
        [SYMBOL_MUSHROOM] = paint_mushroom, [SYMBOL_CART] = paint_cart,
        [SYMBOL_GRATE] = paint_grate,       [SYMBOL_VALVE] = paint_valve,
    };
    return PAINTERS[symbol];
}
