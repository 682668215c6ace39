// Terrain and landmarks, seen from the side as on an old map.
#include "draw/symbols/symbols.h"

// On a map they differ in size.
static void stand(const Pen *pen, const Stamp *stamp, double size_in_country) {
    double size = 0.88 + 0.26 * chance_among(stamp->variety, 0, 5);
    double scale = stamp->is_in_country ? size_in_country * size : 1;
    stand_upright(pen, stamp);
    cairo_scale(pen->cr, scale, scale);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
}

// A style that colours its objects colours its trees too.
static void finish_tree(const Pen *pen) {
    pen_colour(pen, pen->style->effects[EFFECT_OBJECTS] ? COLOUR_PLANT : COLOUR_FLOOR);
    cairo_fill_preserve(pen->cr);
    pen_finish(pen, FINISH_FINE);
}

static void paint_forest(const Pen *pen, const Stamp *stamp) {
    static const Vec LOBES[] = {
        {-0.14, 0.2}, {-0.27, -0.07}, {-0.02, -0.3}, {0.27, -0.1}, {0.16, 0.2}};
    stand(pen, stamp, 1.2);
    cairo_move_to(pen->cr, LOBES[0].x, LOBES[0].y);
    for (int i = 1; i < COUNT_OF(LOBES); i++) {
        Vec from = LOBES[i - 1];
        Vec to = LOBES[i];
        Vec out = {0.55 * (to.y - from.y), 0.55 * (from.x - to.x)};
        cairo_curve_to(pen->cr, from.x + out.x, from.y + out.y, to.x + out.x, to.y + out.y, to.x,
                       to.y);
    }
    cairo_close_path(pen->cr);
    pen_add_line(pen, 0, 0.08, 0, 0.42);
    finish_tree(pen);
}

static void paint_pines(const Pen *pen, const Stamp *stamp) {
    static const Vec TREE[] = {{0, -0.45},    {0.17, -0.08},  {0.09, -0.09}, {0.27, 0.27},
                               {0.03, 0.25},  {0.03, 0.42},   {-0.03, 0.42}, {-0.03, 0.25},
                               {-0.27, 0.27}, {-0.09, -0.09}, {-0.17, -0.08}};
    stand(pen, stamp, 1.2);
    pen_add_polygon(pen, TREE, COUNT_OF(TREE));
    finish_tree(pen);
}

static void add_tuft(const Pen *pen, int blades, double height) {
    for (int i = 0; i < blades; i++) {
        double lean = i - (blades - 1) / 2.0;
        pen_add_line(pen, 0.06 * lean, 0.08, 0.12 * lean, 0.08 - height * (1 - 0.17 * fabs(lean)));
    }
}

static void paint_grass(const Pen *pen, const Stamp *stamp) {
    stand(pen, stamp, 1.3);
    add_tuft(pen, 3, 0.24);
    pen_finish(pen, FINISH_FINE);
}

static void paint_marsh(const Pen *pen, const Stamp *stamp) {
    stand(pen, stamp, 1);
    add_tuft(pen, 5, 0.33);
    pen_add_line(pen, -0.42, 0.1, 0.42, 0.1);
    pen_add_line(pen, -0.3 + 0.3 * chance_among(stamp->variety, 1, 2), 0.21, 0.25, 0.21);
    pen_finish(pen, FINISH_FINE);
}

static void paint_hills(const Pen *pen, const Stamp *stamp) {
    stand(pen, stamp, 1.6);
    cairo_move_to(pen->cr, -0.48, 0.16);
    cairo_curve_to(pen->cr, -0.2, -0.3, 0.1, -0.3, 0.48, 0.16);
    pen_colour(pen, COLOUR_FLOOR);
    cairo_fill_preserve(pen->cr);
    for (int i = 0; i < 3; i++)
        pen_add_line(pen, 0.08 + 0.08 * i, -0.1 + 0.055 * i, 0.02 + 0.09 * i, 0.03 + 0.04 * i);
    pen_stroke(pen, 0.55 * pen->style->weights[WEIGHT_SYMBOL]);
}

void paint_peak(const Pen *pen, Vec foot, double height, uint64_t variety) {
    double lean = 0.25 * (chance_among(variety, 2, 3) - 0.5);
    const Vec ridge[] = {{-0.62, 0}, {-0.3, -0.45 - lean}, {-0.2, -0.5},
                         {lean, -1}, {0.27, -0.5 + lean},  {0.62, 0}};
    const Vec shade[] = {{lean, -1},    {0.27, -0.5 + lean}, {0.62, 0},
                         {0.26, -0.12}, {0.04, -0.45},       {0.08, -0.62}};
    for (int part = 0; part < 2; part++) {
        for (int i = 0; i < COUNT_OF(ridge); i++) {
            Vec at = part ? shade[i] : ridge[i];
            cairo_line_to(pen->cr, foot.x + height * at.x, foot.y + height * at.y);
        }
        pen_finish(pen, part ? FINISH_SOLID : FINISH_DETAIL);
    }
}

static void paint_crags(const Pen *pen, const Stamp *stamp) {
    stand(pen, stamp, 1.3);
    paint_peak(pen, (Vec){0, 0.3}, 0.62, stamp->variety);
}

static void paint_fields(const Pen *pen, const Stamp *stamp) {
    bool runs_across = chance_of(stamp->variety, 1) < 0.5;
    stand(pen, stamp, 1.3);
    for (int i = -2; i <= 2; i++) {
        if (runs_across)
            pen_add_line(pen, -0.42, 0.13 * i, 0.42, 0.13 * i);
        else
            pen_add_line(pen, 0.18 * i + 0.06, -0.28, 0.18 * i - 0.06, 0.28);
    }
    pen_stroke(pen, 0.4 * pen->style->weights[WEIGHT_SYMBOL]);
}

static void paint_tent(const Pen *pen, const Stamp *stamp) {
    static const Vec CLOTH[] = {{0, -0.33}, {0.4, 0.3}, {-0.4, 0.3}};
    static const Vec FLAP[] = {{0, -0.05}, {0.14, 0.3}, {-0.14, 0.3}};
    stand(pen, stamp, 1.35);
    pen_add_polygon(pen, CLOTH, COUNT_OF(CLOTH));
    pen_finish(pen, FINISH_OUTLINED);
    pen_add_polygon(pen, FLAP, COUNT_OF(FLAP));
    pen_finish(pen, FINISH_SOLID);
}

static void paint_hut(const Pen *pen, const Stamp *stamp) {
    static const Vec ROOF[] = {{-0.26, -0.32}, {0.26, -0.32}, {0.42, 0.02}, {-0.42, 0.02}};
    stand(pen, stamp, 1.35);
    pen_box(pen, 0, 0.16, 0.6, 0.32, FINISH_OUTLINED);
    pen_box(pen, 0.08, 0.22, 0.13, 0.2, FINISH_SOLID);
    pen_add_polygon(pen, ROOF, COUNT_OF(ROOF));
    pen_finish(pen, FINISH_SOLID);
}

static void paint_tower(const Pen *pen, const Stamp *stamp) {
    static const Vec WALLS[] = {{-0.24, 0.4}, {-0.18, -0.16}, {-0.25, -0.2}, {-0.25, -0.4},
                                {-0.1, -0.4}, {-0.1, -0.28},  {0.08, -0.28}, {0.08, -0.4},
                                {0.25, -0.4}, {0.25, -0.2},   {0.18, -0.16}, {0.24, 0.4}};
    stand(pen, stamp, 1.3);
    pen_add_polygon(pen, WALLS, COUNT_OF(WALLS));
    pen_finish(pen, FINISH_OUTLINED);
    pen_box(pen, 0, 0.28, 0.14, 0.24, FINISH_SOLID);
    pen_box(pen, 0, -0.06, 0.06, 0.14, FINISH_SOLID);
}

static void paint_menhir(const Pen *pen, const Stamp *stamp) {
    static const Vec STONE[] = {
        {-0.17, 0.32}, {-0.14, -0.2}, {0, -0.38}, {0.13, -0.27}, {0.19, 0.32}};
    stand(pen, stamp, 1.35);
    pen_add_polygon(pen, STONE, COUNT_OF(STONE));
    pen_add_line(pen, -0.3, 0.32, 0.32, 0.32);
    pen_finish(pen, FINISH_OUTLINED);
    pen_add_line(pen, 0.05, -0.15, 0.08, 0.2);
    pen_finish(pen, FINISH_FINE);
}

static void paint_cave(const Pen *pen, const Stamp *stamp) {
    stand(pen, stamp, 1.3);
    for (int mouth = 0; mouth < 2; mouth++) {
        double half = mouth ? 0.19 : 0.44;
        cairo_move_to(pen->cr, -half, 0.26);
        cairo_curve_to(pen->cr, -0.7 * half, 0.26 - 1.9 * half, 0.6 * half, 0.26 - 1.7 * half, half,
                       0.26);
        pen_finish(pen, mouth ? FINISH_SOLID : FINISH_OUTLINED);
    }
}

SymbolPainter *country_painter(Symbol symbol) {
    static SymbolPainter *const PAINTERS[SYMBOL_COUNT] = {
        [SYMBOL_FOREST] = paint_forest, [SYMBOL_PINES] = paint_pines,
        [SYMBOL_GRASS] = paint_grass,   [SYMBOL_MARSH] = paint_marsh,
        [SYMBOL_HILLS] = paint_hills,   [SYMBOL_CRAGS] = paint_crags,
        [SYMBOL_FIELDS] = paint_fields, [SYMBOL_TENT] = paint_tent,
        [SYMBOL_HUT] = paint_hut,       [SYMBOL_TOWER] = paint_tower,
        [SYMBOL_MENHIR] = paint_menhir, [SYMBOL_CAVE] = paint_cave,
    };
    return PAINTERS[symbol];
}
