// Where a floor gives out, tilts or lies buried. Each is drawn about its centre, with its front to
// the south, and as large as its cells.
#include "draw/symbols/symbols.h"

static Colour shade(const Pen *pen, double share_of_ink) {
    return colour_mix(pen->style->colours[COLOUR_FLOOR], pen->style->colours[COLOUR_INK],
                      share_of_ink);
}

// Fills the path as a hole. On a dark floor that is black, and needs an outline.
static void finish_hole(const Pen *pen) {
    if (colour_lightness(pen->style->colours[COLOUR_FLOOR]) >= 0.5) {
        pen_finish(pen, FINISH_SOLID);
        return;
    }
    cairo_path_t *path = cairo_copy_path(pen->cr);
    pen_stroke(pen, 1.5 * pen->style->weights[WEIGHT_SYMBOL]);
    cairo_append_path(pen->cr, path);
    cairo_path_destroy(path);
    pen_use(pen, (Colour){0, 0, 0});
    cairo_fill(pen->cr);
}

// The plate on which catwalks meet or turn.
static void paint_gantry_plate(const Pen *pen) {
    static const Vec PLATE[] = {{-0.36, -0.62}, {0.36, -0.62}, {0.62, -0.36}, {0.62, 0.36},
                                {0.36, 0.62},   {-0.36, 0.62}, {-0.62, 0.36}, {-0.62, -0.36}};
    pen_add_polygon(pen, PLATE, COUNT_OF(PLATE));
    pen_finish(pen, FINISH_OUTLINED);
    pen_circle(pen, 0, 0, 0.3, FINISH_FINE);
    pen_circle(pen, 0, 0, 0.08, FINISH_SOLID);
}

// A braced deck between two rails. It rests a little way on the floor at each end.
static void paint_gantry(const Pen *pen, const Stamp *stamp) {
    static const double BAY = 0.66;
    if (stamp->width * stamp->depth <= 1) {
        paint_gantry_plate(pen);
        return;
    }
    double half = stamp->width / 2 - 0.13;
    double end = stamp->depth / 2 + (stamp->is_in_gulf ? 0.2 : -0.15);
    int bays = (int)lround(2 * end / BAY);
    pen_box(pen, 0, 0, 2 * half, 2 * end, FINISH_DETAIL);
    for (int i = 0; i < bays; i++) {
        double from = end * (2.0 * i / bays - 1);
        double to = end * (2.0 * (i + 1) / bays - 1);
        pen_add_line(pen, -half, from, half, to);
        pen_add_line(pen, half, from, -half, to);
    }
    pen_finish(pen, FINISH_FINE);
    pen_add_line(pen, -half, -end, -half, end);
    pen_add_line(pen, half, -end, half, end);
    pen_stroke(pen, 1.5 * pen->style->weights[WEIGHT_SYMBOL]);
}

// Chevrons point downhill, on a floor that darkens that way.
static void paint_slope(const Pen *pen, const Stamp *stamp) {
    double half = stamp->width / 2 - 0.06;
    double length = stamp->depth - 0.2;
    double top = -length / 2;
    int bands = MAX((int)lround(length * 1.5), 2);
    double point = fmin(0.45 * half + 0.1, length / 3);
    for (int i = 0; i < bands; i++) {
        double y = top + i * (length - point) / bands;
        const Vec band[] = {{-half, y}, {0, y + point}, {half, y}, {half, -top}, {-half, -top}};
        pen_add_polygon(pen, band, COUNT_OF(band));
        pen_use(pen, shade(pen, 0.04 + 0.3 * i / bands));
        cairo_fill(pen->cr);
        pen_add_line(pen, -half, y, 0, y + point);
        cairo_line_to(pen->cr, half, y);
        pen_finish(pen, FINISH_LINE);
    }
    pen_add_line(pen, -half, -top, half, -top);
    pen_finish(pen, FINISH_FINE);
}

static void paint_rise(const Pen *pen, const Stamp *stamp) {
    cairo_scale(pen->cr, 1, -1);
    paint_slope(pen, stamp);
}

// A broken piece of roof, with four unequal corners.
static void paint_slab(const Pen *pen, Vec centre, double radius, uint64_t variety) {
    Vec corners[4];
    double turn = 2 * G_PI * chance_of(variety, 0);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Vec ray = vec_at_angle(turn + G_PI_2 * (i + 0.5 * chance_of(variety, 1 + i)),
                               radius * (0.75 + 0.25 * chance_of(variety, 5 + i)));
        corners[i] = (Vec){centre.x + ray.x, centre.y + ray.y};
    }
    pen_add_polygon(pen, corners, COUNT_OF(corners));
    pen_use(pen, shade(pen, 0.25 * chance_of(variety, 9)));
    cairo_fill_preserve(pen->cr);
    pen_finish(pen, FINISH_LINE);
}

// Slabs are heaped against the back, and thin out to chips at the front.
static void paint_collapse(const Pen *pen, const Stamp *stamp) {
    enum { SLABS_PER_CELL = 4, MOST_SLABS = 120 };
    double back = -stamp->depth / 2;
    double half = stamp->width / 2;
    const Vec gloom[] = {{-half, back},
                         {half, back},
                         {half, back + 0.35 * stamp->depth},
                         {0, back + 0.5 * stamp->depth},
                         {-half, back + 0.3 * stamp->depth}};
    pen_add_polygon(pen, gloom, COUNT_OF(gloom));
    finish_hole(pen);
    int count = MIN((int)(SLABS_PER_CELL * stamp->width * stamp->depth), MOST_SLABS);
    for (int i = 0; i < count; i++) {
        double height = sqrt((i + 0.5) / count);
        double radius = fmin(0.1 + 0.55 * height * height, 0.6 * half);
        double across = fmod(0.618 * i + chance_of(stamp->variety, 0), 1);
        paint_slab(pen,
                   (Vec){(2 * across - 1) * (half - 0.8 * radius),
                         -back - 0.1 - height * (stamp->depth - 0.55)},
                   radius, stamp->variety + 16 * (uint64_t)i);
    }
}

// A tear that wanders, gapes in the middle, and throws off finer ones.
static void paint_rupture(const Pen *pen, const Stamp *stamp) {
    enum { JAGS = 13 };
    Vec crack[2 * JAGS];
    double depth = stamp->depth;
    for (int i = 0; i < JAGS; i++) {
        double along =
            (i + (i % (JAGS - 1) ? 0.7 * (chance_of(stamp->variety, JAGS + i) - 0.5) : 0)) /
            (JAGS - 1);
        Vec spine = {
            (stamp->width - 0.2) * (along - 0.5),
            depth * ((i / 2 % 2 ? 0.06 : -0.06) + 0.24 * (chance_of(stamp->variety, i) - 0.5))};
        double gape = 0.008 + depth * sin(G_PI * along) *
                                  (0.07 + 0.17 * chance_of(stamp->variety, 2 * JAGS + i));
        crack[i] = (Vec){spine.x, spine.y - gape};
        crack[2 * JAGS - 1 - i] = (Vec){spine.x, spine.y + gape};
        if (i % 3 != 2)
            continue;
        double lean = depth * (along < 0.5 ? -0.1 : 0.1);
        double side = i % 2 ? depth : -depth;
        const Vec branch[] = {{spine.x - 0.07 * depth, spine.y},
                              {spine.x + 0.7 * lean, side * 0.36},
                              {spine.x + 3 * lean, side * 0.5},
                              {spine.x + 1.3 * lean, side * 0.3},
                              {spine.x + 0.07 * depth, spine.y}};
        pen_add_polygon(pen, branch, COUNT_OF(branch));
        finish_hole(pen);
    }
    pen_add_polygon(pen, crack, 2 * JAGS);
    finish_hole(pen);
}

// One piece by itself, as in a legend. On a map the pieces are outlined together.
static void paint_gulf(const Pen *pen, const Stamp *stamp) {
    pen_add_rounded(pen, box_around((Vec){0, 0}, stamp->width - 0.1, stamp->depth - 0.1), 0.25);
    pen_use(pen, shade(pen, 0.3));
    cairo_fill_preserve(pen->cr);
    pen_finish(pen, FINISH_LINE);
    pen_add_rounded(pen, box_around((Vec){0, 0}, stamp->width - 0.45, stamp->depth - 0.45), 0.12);
    pen_use(pen, shade(pen, 0.6));
    cairo_fill(pen->cr);
}

SymbolPainter *break_painter(Symbol symbol) {
    static SymbolPainter *const PAINTERS[SYMBOL_COUNT] = {
        [SYMBOL_GANTRY] = paint_gantry,   [SYMBOL_SLOPE] = paint_slope,
        [SYMBOL_RISE] = paint_rise,       [SYMBOL_COLLAPSE] = paint_collapse,
        [SYMBOL_RUPTURE] = paint_rupture, [SYMBOL_GULF] = paint_gulf,
    };
    return PAINTERS[symbol];
}
