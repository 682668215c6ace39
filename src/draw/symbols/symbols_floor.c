// What is built into the floor: stairs, pits, pillars, wells; and the signs that lie on the ground.
#include "draw/symbols/symbols.h"
#include "draw/symbols/water.h"

// A round thing grows a little with its footprint.
static double round_scale(const Stamp *stamp) {
    double across = fmin(stamp->width, stamp->depth);
    return 1 + 0.6 * (across - 1);
}

static void add_cross(const Pen *pen, double arm) {
    pen_add_line(pen, -arm, -arm, arm, arm);
    pen_add_line(pen, -arm, arm, arm, -arm);
}

void dash_as_hidden(const Pen *pen) {
    static const double DASHES[] = {0.09, 0.06};
    cairo_set_dash(pen->cr, DASHES, COUNT_OF(DASHES), 0);
}

static void paint_entrance(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    const Vec arrow[] = {{-0.27, -0.23}, {0.27, -0.23}, {0, 0.25}};
    pen_add_polygon(pen, arrow, COUNT_OF(arrow));
    pen_colour(pen, pen->style->effects[EFFECT_ROUGH] ? COLOUR_ACCENT : COLOUR_INK);
    cairo_fill(pen->cr);
}

static void paint_hidden(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    dash_as_hidden(pen);
    pen_box(pen, 0, 0, 0.6, 0.45, FINISH_OUTLINED);
}

static void paint_underpass(const Pen *pen, const Stamp *stamp) {
    static const double DASHES[] = {0.14, 0.1};
    for (int i = -1; i <= 1; i += 2)
        pen_add_line(pen, i * stamp->width / 2, -0.5, i * stamp->width / 2, 0.5);
    cairo_set_dash(pen->cr, DASHES, COUNT_OF(DASHES), 0.05);
    pen_stroke(pen, 0.07);
}

// Each step lies deeper in shade than the one above it.
static void shade_steps(const Pen *pen, const Stamp *stamp, int treads, double run) {
    for (int i = 0; i < treads; i++) {
        double top = run * ((double)i / (treads - 1) - 0.5);
        cairo_rectangle(pen->cr, 0.03 - stamp->width / 2, top, stamp->width - 0.06,
                        stamp->depth / 2 - 0.03 - top);
        pen_use(pen, colour_mix(pen->style->colours[COLOUR_FLOOR], pen->style->colours[COLOUR_INK],
                                0.42 * (i + 1) / treads));
        cairo_fill(pen->cr);
    }
}

static void paint_rails_and_arrow(const Pen *pen, const Stamp *stamp) {
    double tip = stamp->arrow * (stamp->depth / 2 - 0.25);
    for (int hand = -1; hand <= 1; hand += 2)
        pen_add_line(pen, hand * (stamp->width / 2 - 0.03), -stamp->depth / 2,
                     hand * (stamp->width / 2 - 0.03), stamp->depth / 2);
    pen_stroke(pen, 0.06);
    pen_add_line(pen, 0, -tip, 0, tip - 0.1 * stamp->arrow);
    pen_stroke(pen, 0.035);
    const Vec head[] = {
        {-0.14, tip - 0.3 * stamp->arrow}, {0.14, tip - 0.3 * stamp->arrow}, {0, tip}};
    pen_add_polygon(pen, head, COUNT_OF(head));
    pen_finish(pen, FINISH_SOLID);
}

// The treads narrow as they go down.
static void paint_stairs(const Pen *pen, const Stamp *stamp) {
    int treads = MAX((int)(4 * stamp->depth), 5);
    // Where steps darken as they go down, they need not narrow to show it.
    bool is_shaded = pen->style->effects[EFFECT_ROUGH];
    double top = stamp->width - (is_shaded ? 0.06 : 0.24);
    double run = stamp->depth - 0.36;
    pen_box(pen, 0, 0, stamp->width - 0.04, stamp->depth - 0.04,
            stamp->is_framed ? FINISH_DETAIL : FINISH_BLANK);
    if (is_shaded)
        shade_steps(pen, stamp, treads, run);
    for (int i = 0; i < treads; i++) {
        double along = (double)i / (treads - 1);
        double half = (top - along * top * (is_shaded ? 0 : 0.76)) / 2;
        pen_add_line(pen, -half, run * (along - 0.5), half, run * (along - 0.5));
    }
    pen_stroke(pen, (is_shaded ? 0.7 : 1.3) * pen->style->weights[WEIGHT_SYMBOL]);
    if (is_shaded && stamp->arrow)
        paint_rails_and_arrow(pen, stamp);
}

static void paint_spiral(const Pen *pen, const Stamp *stamp) {
    double radius = fmin(stamp->width, stamp->depth) / 2 - 0.12;
    int treads = radius > 0.5 ? 14 : 10;
    pen_circle(pen, 0, 0, radius, FINISH_OUTLINED);
    // One tread is missing, where the stair goes under itself.
    for (int i = 1; i < treads; i++)
        pen_add_line(pen, 0, 0, radius * sin(2 * G_PI * i / treads),
                     radius * cos(2 * G_PI * i / treads));
    pen_finish(pen, FINISH_FINE);
    pen_circle(pen, 0, 0, 0.06 + radius / 12, FINISH_SOLID);
}

static void paint_ladder(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    pen_add_line(pen, -0.17, -0.38, -0.17, 0.38);
    pen_add_line(pen, 0.17, -0.38, 0.17, 0.38);
    for (int i = 0; i < 4; i++)
        pen_add_line(pen, -0.17, -0.255 + 0.17 * i, 0.17, -0.255 + 0.17 * i);
    pen_finish(pen, FINISH_LINE);
}

// A car, with an arrow for up and one for down.
static void paint_lift(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    pen_box(pen, 0, 0, 0.8, 0.8, FINISH_OUTLINED);
    pen_box(pen, 0, 0, 0.64, 0.64, FINISH_FINE);
    for (int way = -1; way <= 1; way += 2) {
        const Vec arrow[] = {{-0.18, way * 0.04}, {0.18, way * 0.04}, {0, way * 0.26}};
        pen_add_polygon(pen, arrow, COUNT_OF(arrow));
    }
    pen_finish(pen, FINISH_SOLID);
}

static void paint_shaft(const Pen *pen, const Stamp *stamp) {
    if (stamp->is_in_hull) {
        paint_lift(pen, stamp);
        return;
    }
    double radius = 0.37 * round_scale(stamp);
    pen_circle(pen, 0, 0, radius, FINISH_OUTLINED);
    for (int i = 0; i < 12; i++) {
        Vec ray = {radius * cos(G_PI * i / 6), radius * sin(G_PI * i / 6)};
        pen_add_line(pen, ray.x, ray.y, 0.5 * ray.x, 0.5 * ray.y);
    }
    pen_finish(pen, FINISH_FINE);
    pen_circle(pen, 0, 0, 0.55 * radius, FINISH_SOLID);
}

// Warning chevrons, which point out of the hull.
static void paint_airlock(const Pen *pen, const Stamp *stamp) {
    static const double PITCH = 0.3;
    int count = CLAMP((int)((stamp->depth - 0.3) / PITCH), 1, 4);
    double half = stamp->width / 2 - 0.2;
    for (int i = 0; i < count; i++) {
        double y = PITCH * (i - (count - 1) / 2.0) - 0.15;
        const Vec chevron[] = {{-half, y},       {0, y + 0.17}, {half, y},
                               {half, y + 0.13}, {0, y + 0.3},  {-half, y + 0.13}};
        pen_add_polygon(pen, chevron, COUNT_OF(chevron));
    }
    pen_colour(pen, COLOUR_FLAME);
    cairo_fill_preserve(pen->cr);
    pen_finish(pen, FINISH_FINE);
}

static void paint_trapdoor(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    pen_box(pen, 0, 0, 0.62, 0.62, FINISH_OUTLINED);
    pen_circle(pen, 0, 0.11, 0.085, FINISH_FINE);
    pen_box(pen, -0.15, -0.25, 0.08, 0.2, FINISH_SOLID);
    pen_box(pen, 0.15, -0.25, 0.08, 0.2, FINISH_SOLID);
}

static void paint_covered_pit(const Pen *pen, const Stamp *stamp) {
    double side = 0.62 * round_scale(stamp);
    pen_box(pen, 0, 0, side, side, FINISH_OUTLINED);
    add_cross(pen, side / 2);
    pen_finish(pen, FINISH_FINE);
}

static void paint_pit(const Pen *pen, const Stamp *stamp) {
    paint_covered_pit(pen, stamp);
    pen_box(pen, 0, 0, 0.34 * round_scale(stamp), 0.34 * round_scale(stamp), FINISH_SOLID);
}

static void paint_trap(const Pen *pen, const Stamp *stamp) {
    const Vec warning[] = {{0, -0.33}, {0.34, 0.27}, {-0.34, 0.27}};
    stand_upright(pen, stamp);
    pen_add_polygon(pen, warning, COUNT_OF(warning));
    pen_finish(pen, FINISH_OUTLINED);
    pen_box(pen, 0, -0.01, 0.06, 0.2, FINISH_SOLID);
    pen_circle(pen, 0, 0.165, 0.036, FINISH_SOLID);
}

// On a map, only hidden water is drawn cell by cell.
static void paint_water(const Pen *pen, const Stamp *stamp) {
    stand_upright(pen, stamp);
    pool_paint_sample(pen);
}

static void paint_void(const Pen *pen, const Stamp *stamp) {
    cairo_rectangle(pen->cr, -stamp->width / 2, -stamp->depth / 2, stamp->width, stamp->depth);
    pen_use(pen,
            colour_mix(pen->style->colours[COLOUR_FLOOR], pen->style->colours[COLOUR_INK], 0.35));
    cairo_fill_preserve(pen->cr);
    pen_finish(pen, FINISH_FINE);
}

// Overhead, and so dotted.
static void paint_hatch(const Pen *pen, const Stamp *stamp) {
    static const double DOTS[] = {0.05, 0.053};
    const Vec arrow[] = {{0, -0.17}, {0.17, 0.13}, {-0.17, 0.13}};
    stand_upright(pen, stamp);
    cairo_set_dash(pen->cr, DOTS, COUNT_OF(DOTS), 0);
    pen_circle(pen, 0, 0, 0.33, FINISH_OUTLINED);
    pen_add_polygon(pen, arrow, COUNT_OF(arrow));
    pen_finish(pen, FINISH_SOLID);
}

static void paint_rubble(const Pen *pen, const Stamp *stamp) {
    enum { HEAPS = 8 }; // that differ; an SVG defines each once
    uint64_t variety = stamp->variety % HEAPS * 1000;
    int stones = MIN((int)(7 * stamp->width * stamp->depth), 200);
    for (int i = 0; i < stones; i++) {
        // A sunflower's spiral spreads them without overlap.
        double reach = sqrt((i + 0.3) / stones);
        Vec ray = vec_at_angle(2.4 * i + 6 * chance_of(variety, 0), reach);
        pen_add_stone(pen,
                      (Vec){ray.x * (stamp->width / 2 - 0.17), ray.y * (stamp->depth / 2 - 0.17)},
                      0.045 + 0.085 * (1 - reach) + 0.035 * chance_of(variety, i + 1),
                      variety + (uint64_t)i * 8);
    }
    pen_finish(pen, FINISH_DETAIL);
}

static void paint_round_dais(const Pen *pen, const Stamp *stamp) {
    double radius = fmin(stamp->width, stamp->depth) / 2 - 0.13;
    for (int step = 0; step < 3; step++)
        pen_circle(pen, 0, 0, radius - 0.11 * step, step ? FINISH_FINE : FINISH_OUTLINED);
}

static void paint_dais(const Pen *pen, const Stamp *stamp) {
    pen_box(pen, 0, 0, stamp->width - 0.3, stamp->depth - 0.3, FINISH_OUTLINED);
    for (int step = 1; step <= 2; step++)
        pen_box(pen, 0, 0, stamp->width - 0.3 - 0.22 * step, stamp->depth - 0.3 - 0.22 * step,
                FINISH_FINE);
}

static void paint_pillar(const Pen *pen, const Stamp *stamp) {
    pen_circle(pen, 0, 0, 0.2 * round_scale(stamp), FINISH_SOLID);
}

static void paint_statue(const Pen *pen, const Stamp *stamp) {
    double radius = 0.35 * round_scale(stamp);
    Vec star[10];
    for (int i = 0; i < COUNT_OF(star); i++) {
        double reach = radius * (i % 2 ? 0.33 : 0.8);
        star[i] = (Vec){reach * sin(G_PI * i / 5), -reach * cos(G_PI * i / 5)};
    }
    stand_upright(pen, stamp);
    pen_circle(pen, 0, 0, radius, FINISH_OUTLINED);
    pen_add_polygon(pen, star, COUNT_OF(star));
    pen_finish(pen, FINISH_SOLID);
}

static void paint_well(const Pen *pen, const Stamp *stamp) {
    double radius = 0.34 * round_scale(stamp);
    pen_circle(pen, 0, 0, radius, FINISH_OUTLINED);
    pen_circle(pen, 0, 0, 0.58 * radius, FINISH_SOLID);
}

static void paint_fountain(const Pen *pen, const Stamp *stamp) {
    double radius = 0.4 * round_scale(stamp);
    pen_circle(pen, 0, 0, radius, FINISH_OUTLINED);
    pen_circle(pen, 0, 0, 0.76 * radius, FINISH_WET);
    for (int i = 0; i < 6; i++) {
        Vec drop = vec_at_angle(G_PI * i / 3, 0.48 * radius);
        pen_add_circle(pen, drop.x, drop.y, 0.08 * radius);
    }
    pen_add_circle(pen, 0, 0, 0.2 * radius);
    pen_finish(pen, FINISH_SOLID);
}

static void paint_tree(const Pen *pen, const Stamp *stamp) {
    enum { LOBES = 8 };
    double radius = 0.27 * round_scale(stamp);
    for (int i = 0; i < LOBES; i++) {
        double angle = 2 * G_PI * i / LOBES;
        cairo_arc(pen->cr, radius * cos(angle), radius * sin(angle), 0.42 * radius, angle - 1.5,
                  angle + 1.5);
    }
    cairo_close_path(pen->cr);
    pen_finish(pen, FINISH_OUTLINED);
    pen_circle(pen, 0, 0, 0.05, FINISH_SOLID);
}

void paint_floor_symbol(const Pen *pen, const Stamp *stamp) {
    static SymbolPainter *const PAINTERS[SYMBOL_COUNT] = {
        [SYMBOL_ENTRANCE] = paint_entrance,
        [SYMBOL_HIDDEN] = paint_hidden,
        [SYMBOL_UNDERPASS] = paint_underpass,
        [SYMBOL_AIRLOCK] = paint_airlock,
        [SYMBOL_STAIRS] = paint_stairs,
        [SYMBOL_SPIRAL] = paint_spiral,
        [SYMBOL_LADDER] = paint_ladder,
        [SYMBOL_SHAFT] = paint_shaft,
        [SYMBOL_TRAPDOOR] = paint_trapdoor,
        [SYMBOL_COVERED_PIT] = paint_covered_pit,
        [SYMBOL_PIT] = paint_pit,
        [SYMBOL_TRAP] = paint_trap,
        [SYMBOL_WATER] = paint_water,
        [SYMBOL_RUBBLE] = paint_rubble,
        [SYMBOL_DAIS] = paint_dais,
        [SYMBOL_PILLAR] = paint_pillar,
        [SYMBOL_STATUE] = paint_statue,
        [SYMBOL_WELL] = paint_well,
        [SYMBOL_FOUNTAIN] = paint_fountain,
        [SYMBOL_TREE] = paint_tree,
        [SYMBOL_VOID] = paint_void,
        [SYMBOL_HATCH] = paint_hatch,
        [SYMBOL_PERSON] = paint_person,
        [SYMBOL_ROUND_DAIS] = paint_round_dais,
    };
    SymbolPainter *const found[] = {PAINTERS[stamp->symbol],      furniture_painter(stamp->symbol),
                                    prop_painter(stamp->symbol),  ruin_painter(stamp->symbol),
                                    break_painter(stamp->symbol), country_painter(stamp->symbol)};
    for (int i = 0; i < COUNT_OF(found); i++)
        if (found[i])
            found[i](pen, stamp);
}
