// Furniture, seen from above. What stands against a wall has its back to the north.
#include "draw/symbols/symbols.h"

// The y of a thing's centre when its back is near the wall.
static double against_wall(const Stamp *stamp, double depth) {
    return -stamp->depth / 2 + 0.17 + depth / 2;
}

static void paint_rug(const Pen *pen, const Stamp *stamp) {
    double half = stamp->width / 2 - 0.26;
    double depth = stamp->depth - 0.3;
    const Vec lozenge[] = {
        {-0.55 * half, 0}, {0, -0.26 * depth}, {0.55 * half, 0}, {0, 0.26 * depth}};
    pen_box(pen, 0, 0, 2 * half, depth, FINISH_BLANK);
    cairo_rectangle(pen->cr, -half, -depth / 2, 2 * half, depth);
    pen_add_polygon(pen, lozenge, COUNT_OF(lozenge));
    for (int i = 0; i < 6; i++) {
        double y = depth * ((i + 0.5) / 6 - 0.5);
        pen_add_line(pen, -half - 0.09, y, -half, y);
        pen_add_line(pen, half, y, half + 0.09, y);
    }
    pen_finish(pen, FINISH_FINE);
}

static void paint_altar(const Pen *pen, const Stamp *stamp) {
    double width = 0.76 + 0.45 * (stamp->width - 1);
    pen_box(pen, 0, 0, width, 0.48, FINISH_OUTLINED);
    pen_circle(pen, -width / 5, 0, 0.055, FINISH_SOLID);
    pen_circle(pen, width / 5, 0, 0.055, FINISH_SOLID);
}

static void paint_seat(const Pen *pen, double y, double size) {
    pen_box(pen, 0, y, size, size, FINISH_OUTLINED);
    pen_box(pen, 0, y - 0.38 * size, size, 0.24 * size, FINISH_SOLID);
}

static void paint_chair(const Pen *pen, const Stamp *stamp) {
    paint_seat(pen, against_wall(stamp, 0.4) + 0.05, 0.4);
}

static void paint_throne(const Pen *pen, const Stamp *stamp) {
    double y = against_wall(stamp, 0.6) + 0.04;
    paint_seat(pen, y, 0.56);
    for (int i = -1; i <= 1; i += 2) {
        pen_box(pen, i * 0.28, y + 0.02, 0.13, 0.54, FINISH_OUTLINED);
        pen_circle(pen, i * 0.28, y - 0.24, 0.085, FINISH_SOLID);
    }
}

static void paint_hearth(const Pen *pen, const Stamp *stamp) {
    double width = 0.86 + 0.44 * (stamp->width - 1);
    double back = -stamp->depth / 2;
    pen_box(pen, 0, back + 0.28, width, 0.56, FINISH_OUTLINED);
    cairo_move_to(pen->cr, -0.3 * width, back + 0.56);
    cairo_curve_to(pen->cr, -0.3 * width, back + 0.1, 0.3 * width, back + 0.1, 0.3 * width,
                   back + 0.56);
    pen_finish(pen, FINISH_SOLID);
}

static void paint_brazier(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    pen_circle(pen, 0, 0, 0.28, FINISH_OUTLINED);
    cairo_move_to(pen->cr, 0.02, -0.2);
    cairo_curve_to(pen->cr, 0.03, -0.06, 0.13, -0.04, 0.12, 0.06);
    cairo_curve_to(pen->cr, 0.1, 0.2, -0.11, 0.2, -0.12, 0.06);
    cairo_curve_to(pen->cr, -0.12, -0.04, -0.05, -0.11, 0.02, -0.2);
    pen_finish(pen, FINISH_SOLID);
}

static void paint_long_table(const Pen *pen, const Stamp *stamp) {
    double length = stamp->width - 0.3;
    double depth = stamp->depth > 1 ? 0.76 : 0.46;
    double stool = stamp->depth > 1 ? 0.125 : 0.095;
    int places = MAX((int)(length / 0.55), 1);
    pen_box(pen, 0, 0, length, depth, FINISH_OUTLINED);
    for (int i = 0; i < places; i++)
        for (int side = -1; side <= 1; side += 2)
            pen_add_circle(pen, length * ((i + 0.5) / places - 0.5),
                           side * (depth / 2 + stool + 0.065), stool);
    pen_finish(pen, FINISH_DETAIL);
}

static void paint_table(const Pen *pen, const Stamp *stamp) {
    double width = stamp->width - 0.34;
    double depth = stamp->depth - 0.6;
    pen_box(pen, 0, 0, width, depth, FINISH_OUTLINED);
    for (int i = 0; i < 4; i++)
        pen_add_circle(pen, (i & 1 ? 1 : -1) * width / 4, (i & 2 ? 1 : -1) * (depth / 2 + 0.125),
                       0.07);
    pen_finish(pen, FINISH_FINE);
}

static void paint_bench(const Pen *pen, const Stamp *stamp) {
    double y = against_wall(stamp, 0.26);
    double width = stamp->width - 0.2;
    pen_box(pen, 0, y, width, 0.26, FINISH_OUTLINED);
    pen_add_line(pen, -width / 2, y, width / 2, y);
    pen_finish(pen, FINISH_FINE);
}

static void paint_bed(const Pen *pen, const Stamp *stamp) {
    double width = stamp->width - 0.32;
    double length = stamp->depth > 1 ? stamp->depth - 0.55 : 0.76;
    double head = against_wall(stamp, 0);
    pen_box(pen, 0, head + length / 2, width, length, FINISH_OUTLINED);
    pen_add_rounded(pen, (Box){-width / 2 + 0.11, head + 0.1, width - 0.22, 0.15 * length}, 0.05);
    pen_add_line(pen, -width / 2, head + 0.31 * length, width / 2, head + 0.31 * length);
    pen_add_line(pen, -width / 2, head + 0.39 * length, width / 2, head + 0.39 * length);
    pen_finish(pen, FINISH_FINE);
}

static void paint_chest(const Pen *pen, const Stamp *stamp) {
    double y = against_wall(stamp, 0.42) + 0.03;
    pen_box(pen, 0, y, 0.62, 0.42, FINISH_OUTLINED);
    pen_add_line(pen, -0.17, y - 0.21, -0.17, y + 0.21);
    pen_add_line(pen, 0.17, y - 0.21, 0.17, y + 0.21);
    pen_finish(pen, FINISH_FINE);
    pen_box(pen, 0, y + 0.2, 0.11, 0.13, FINISH_SOLID);
}

static void paint_shelves(const Pen *pen, const Stamp *stamp) {
    double y = against_wall(stamp, 0.3) - 0.02;
    double width = stamp->width - 0.16;
    int bays = (int)(3 * stamp->width);
    pen_box(pen, 0, y, width, 0.3, FINISH_OUTLINED);
    for (int i = 1; i < bays; i++)
        pen_add_line(pen, width * ((double)i / bays - 0.5), y - 0.15,
                     width * ((double)i / bays - 0.5), y + 0.15);
    pen_finish(pen, FINISH_FINE);
}

// A rail with spears across it.
static void paint_rack(const Pen *pen, const Stamp *stamp) {
    double back = against_wall(stamp, 0);
    double width = stamp->width - 0.18;
    int spears = (int)(4 * stamp->width);
    pen_box(pen, 0, back + 0.1, width, 0.16, FINISH_OUTLINED);
    for (int i = 0; i < spears; i++) {
        double x = width * ((i + 0.5) / spears - 0.5);
        const Vec spear[] = {{x - 0.016, back},       {x + 0.016, back}, {x + 0.016, back + 0.32},
                             {x + 0.05, back + 0.34}, {x, back + 0.5},   {x - 0.05, back + 0.34},
                             {x - 0.016, back + 0.32}};
        pen_add_polygon(pen, spear, COUNT_OF(spear));
    }
    pen_finish(pen, FINISH_SOLID);
}

static void paint_barrel(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    pen_circle(pen, 0, -0.03, 0.29, FINISH_OUTLINED);
    pen_add_circle(pen, 0, -0.03, 0.2);
    pen_add_line(pen, -0.187, -0.1, 0.187, -0.1);
    pen_add_line(pen, -0.187, 0.04, 0.187, 0.04);
    pen_finish(pen, FINISH_FINE);
}

static void paint_crate(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    pen_box(pen, 0, -0.02, 0.58, 0.58, FINISH_OUTLINED);
    cairo_rectangle(pen->cr, -0.2, -0.22, 0.4, 0.4);
    pen_add_line(pen, -0.2, 0.18, 0.2, -0.22);
    pen_finish(pen, FINISH_FINE);
}

static void paint_anvil(const Pen *pen, const Stamp *stamp) {
    const Vec anvil[] = {{-0.36, -0.17}, {0.3, -0.19}, {0.3, -0.06},  {0.12, 0.0},  {0.1, 0.09},
                         {0.22, 0.2},    {-0.16, 0.2}, {-0.04, 0.09}, {-0.06, 0.0}, {-0.22, -0.05}};
    stand_upright(pen, stamp);
    pen_add_polygon(pen, anvil, COUNT_OF(anvil));
    pen_finish(pen, FINISH_SOLID);
}

// A round seat that stands out from a bench.
static void paint_latrine(const Pen *pen, const Stamp *stamp) {
    double back = against_wall(stamp, 0) - 0.03;
    cairo_move_to(pen->cr, 0.27, back);
    cairo_arc(pen->cr, 0, back + 0.32, 0.27, 0, G_PI);
    cairo_line_to(pen->cr, -0.27, back);
    cairo_close_path(pen->cr);
    pen_finish(pen, FINISH_OUTLINED);
    pen_add_rounded(pen, box_around((Vec){0, back + 0.31}, 0.24, 0.3), 0.12);
    pen_finish(pen, FINISH_SOLID);
}

static void paint_tub(const Pen *pen, const Stamp *stamp) {
    Box rim = box_around((Vec){0, -0.04}, stamp->width - 0.26, stamp->depth - 0.48);
    pen_add_rounded(pen, rim, 0.25);
    pen_finish(pen, FINISH_OUTLINED);
    pen_add_rounded(pen, box_grow(rim, -0.085), 0.165);
    pen_finish(pen, FINISH_WET);
}

static void paint_cage(const Pen *pen, const Stamp *stamp) {
    double width = stamp->width - 0.34;
    double depth = stamp->depth - 0.34;
    pen_box(pen, 0, 0, width, depth, FINISH_OUTLINED);
    for (int i = 1; i < 4; i++) {
        pen_add_line(pen, width * (i / 4.0 - 0.5), -depth / 2, width * (i / 4.0 - 0.5), depth / 2);
        pen_add_line(pen, -width / 2, depth * (i / 4.0 - 0.5), width / 2, depth * (i / 4.0 - 0.5));
    }
    pen_finish(pen, FINISH_FINE);
}

// Seen from the front, as from above it would pass for a door.
static void paint_stocks(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    cairo_rectangle(pen->cr, -0.04, 0, 0.08, 0.3);
    cairo_rectangle(pen->cr, -0.2, 0.27, 0.4, 0.07);
    cairo_rectangle(pen->cr, -0.38, -0.3, 0.76, 0.33);
    pen_finish(pen, FINISH_SOLID);
    cairo_rectangle(pen->cr, -0.38, -0.147, 0.76, 0.024);
    for (int i = -1; i <= 1; i++)
        pen_add_circle(pen, 0.245 * i, -0.135, i ? 0.058 : 0.1);
    pen_finish(pen, FINISH_BLANK);
}

// Two chains that hang from the wall and end in cuffs.
static void paint_chains(const Pen *pen, const Stamp *stamp) {
    double back = -stamp->depth / 2 + 0.1;
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < 3; i++)
            pen_add_circle(pen, side * (0.1 + 0.035 * i), back + 0.06 + 0.115 * i, 0.055);
        pen_finish(pen, FINISH_FINE);
        pen_circle(pen, side * 0.215, back + 0.45, 0.1, FINISH_OUTLINED);
    }
}

static void paint_sarcophagus(const Pen *pen, const Stamp *stamp) {
    for (int inner = 0; inner < 2; inner++) {
        double w = stamp->width / 2 - 0.14 - 0.1 * inner;
        double h = fmin(stamp->depth / 2, stamp->width) - 0.18 - 0.1 * inner;
        const Vec lid[] = {{-0.6 * w, -h}, {0.6 * w, -h},  {w, -0.5 * h},
                           {0.58 * w, h},  {-0.58 * w, h}, {-w, -0.5 * h}};
        pen_add_polygon(pen, lid, COUNT_OF(lid));
        pen_finish(pen, inner ? FINISH_FINE : FINISH_OUTLINED);
    }
}

SymbolPainter *furniture_painter(Symbol symbol) {
    static SymbolPainter *const PAINTERS[SYMBOL_COUNT] = {
        [SYMBOL_RUG] = paint_rug,         [SYMBOL_ALTAR] = paint_altar,
        [SYMBOL_THRONE] = paint_throne,   [SYMBOL_HEARTH] = paint_hearth,
        [SYMBOL_BRAZIER] = paint_brazier, [SYMBOL_LONG_TABLE] = paint_long_table,
        [SYMBOL_TABLE] = paint_table,     [SYMBOL_CHAIR] = paint_chair,
        [SYMBOL_BENCH] = paint_bench,     [SYMBOL_BED] = paint_bed,
        [SYMBOL_CHEST] = paint_chest,     [SYMBOL_SHELVES] = paint_shelves,
        [SYMBOL_RACK] = paint_rack,       [SYMBOL_BARREL] = paint_barrel,
        [SYMBOL_CRATE] = paint_crate,     [SYMBOL_ANVIL] = paint_anvil,
        [SYMBOL_LATRINE] = paint_latrine, [SYMBOL_TUB] = paint_tub,
        [SYMBOL_CAGE] = paint_cage,       [SYMBOL_STOCKS] = paint_stocks,
        [SYMBOL_CHAINS] = paint_chains,   [SYMBOL_SARCOPHAGUS] = paint_sarcophagus,
    };
    return PAINTERS[symbol];
}
