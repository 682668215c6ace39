// The symbols of ruins. Each is drawn about its centre, with its front to the south.
#include "draw/symbols/symbols.h"

static Vec on_ellipse(double angle, double w, double h) {
    return (Vec){w / 2 * cos(angle), h / 2 * sin(angle)};
}

// A ragged lip, with strokes that fall from it into the dark.
static void paint_chasm(const Pen *pen, const Stamp *stamp) {
    enum { MOST_POINTS = 48 };
    int count = CLAMP((int)(2.2 * (stamp->width + stamp->depth)), 10, MOST_POINTS);
    double fall = fmin(0.55, 0.2 * fmin(stamp->width, stamp->depth));
    Vec lip[MOST_POINTS] = {{0}};
    Vec depth[MOST_POINTS] = {{0}};
    for (int i = 0; i < count; i++) {
        double reach = 0.8 + 0.17 * chance_of(stamp->variety, i);
        double angle = 2 * G_PI * i / count;
        lip[i] = on_ellipse(angle, reach * stamp->width, reach * stamp->depth);
        depth[i] =
            on_ellipse(angle, reach * stamp->width - 2 * fall, reach * stamp->depth - 2 * fall);
    }
    pen_add_polygon(pen, lip, count);
    pen_finish(pen, FINISH_OUTLINED);
    for (int i = 0; i < 2 * count; i++) {
        int a = i / 2;
        int b = (i + 1) / 2 % count;
        pen_add_line(pen, (lip[a].x + lip[b].x) / 2, (lip[a].y + lip[b].y) / 2,
                     (depth[a].x + depth[b].x) / 2, (depth[a].y + depth[b].y) / 2);
    }
    pen_finish(pen, FINISH_FINE);
    pen_add_polygon(pen, depth, count);
    bool is_dark = colour_lightness(pen->style->colours[COLOUR_FLOOR]) < 0.5;
    pen_use(pen, is_dark ? (Colour){0, 0, 0}
                         : colour_mix(pen->style->colours[COLOUR_INK],
                                      pen->style->colours[COLOUR_FLOOR], 0.2));
    cairo_fill(pen->cr);
}

// A grating, which joins up with those of the next cells.
static void paint_accessway(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    for (int i = -1; i <= 1; i++)
        for (int slant = -1; slant <= 1; slant += 2) {
            double start = i * 0.4;
            double near = fmax(-0.4, start - 0.4);
            double far = fmin(0.4, start + 0.4);
            pen_add_line(pen, near, slant * (near - start), far, slant * (far - start));
        }
    pen_finish(pen, FINISH_FINE);
}

// A buttress that grows out of the wall behind it.
static void paint_rib(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    cairo_move_to(pen->cr, -0.42, -0.5);
    cairo_curve_to(pen->cr, -0.14, -0.44, -0.08, -0.3, -0.05, -0.04);
    cairo_line_to(pen->cr, 0.05, -0.04);
    cairo_curve_to(pen->cr, 0.08, -0.3, 0.14, -0.44, 0.42, -0.5);
    cairo_close_path(pen->cr);
    pen_finish(pen, FINISH_SOLID);
}

static void paint_machine(const Pen *pen, const Stamp *stamp) {
    enum { TEETH = 8, POINTS = 4 * TEETH };
    double side = fmin(stamp->width, stamp->depth) - 0.14;
    pen_add_rounded(pen, box_around((Vec){0, 0}, stamp->width - 0.14, stamp->depth - 0.14), 0.1);
    pen_finish(pen, FINISH_OUTLINED);
    Vec cog[POINTS];
    for (int i = 0; i < POINTS; i++) {
        double across = side * (i % 4 < 2 ? 0.78 : 0.56);
        cog[i] = on_ellipse(2 * G_PI * i / POINTS, across, across);
    }
    pen_add_polygon(pen, cog, POINTS);
    pen_finish(pen, FINISH_SOLID);
    pen_circle(pen, 0, 0, side * 0.13, FINISH_BLANK);
}

static void paint_console(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    static const Vec DESK[] = {{-0.44, -0.42}, {0.44, -0.42}, {0.3, 0.06}, {-0.3, 0.06}};
    pen_add_polygon(pen, DESK, COUNT_OF(DESK));
    pen_finish(pen, FINISH_OUTLINED);
    for (int i = -1; i <= 1; i++)
        pen_circle(pen, 0.19 * i, -0.19, 0.05, FINISH_SOLID);
}

static void paint_pod(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    Vec shell[6];
    for (int i = 0; i < COUNT_OF(shell); i++)
        shell[i] = on_ellipse(G_PI * i / 3, 0.88, 0.88);
    pen_add_polygon(pen, shell, COUNT_OF(shell));
    pen_finish(pen, FINISH_OUTLINED);
    pen_circle(pen, 0, 0, 0.2, FINISH_WET);
}

static void paint_relic(const Pen *pen, const Stamp *stamp) {
    enum { POINTS = 8 };
    double across = fmin(stamp->width, stamp->depth) - 0.12;
    pen_circle(pen, 0, 0, across / 2, FINISH_OUTLINED);
    Vec star[POINTS];
    for (int i = 0; i < POINTS; i++)
        star[i] = on_ellipse(2 * G_PI * i / POINTS, across * (i % 2 ? 0.26 : 0.9),
                             across * (i % 2 ? 0.26 : 0.9));
    pen_add_polygon(pen, star, POINTS);
    pen_finish(pen, FINISH_SOLID);
}

static void paint_leak(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    pen_circle(pen, -0.1, 0.08, 0.28, FINISH_WET);
    pen_circle(pen, 0.24, -0.22, 0.14, FINISH_WET);
    pen_circle(pen, 0.32, 0.24, 0.08, FINISH_WET);
}

static void paint_discharge(const Pen *pen, const Stamp *stamp) {
    static const Vec BOLT[] = {{0.16, -0.42}, {-0.26, 0.07}, {-0.03, 0.07},
                               {-0.16, 0.42}, {0.26, -0.09}, {0.03, -0.09}};
    stand_upright(pen, stamp);
    pen_add_polygon(pen, BOLT, COUNT_OF(BOLT));
    pen_finish(pen, FINISH_SOLID);
}

SymbolPainter *ruin_painter(Symbol symbol) {
    static SymbolPainter *const PAINTERS[SYMBOL_COUNT] = {
        [SYMBOL_CHASM] = paint_chasm,

        [SYMBOL_ACCESSWAY] = paint_accessway,
        [SYMBOL_RIB] = paint_rib,
        [SYMBOL_MACHINE] = paint_machine,
        [SYMBOL_CONSOLE] = paint_console,
        [SYMBOL_POD] = paint_pod,
        [SYMBOL_RELIC] = paint_relic,
        [SYMBOL_LEAK] = paint_leak,
        [SYMBOL_DISCHARGE] = paint_discharge,
    };
    return PAINTERS[symbol];
}
