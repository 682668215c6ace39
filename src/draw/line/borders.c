#include "draw/line/borders.h"

#include "draw/symbols/symbols.h"

static const double RIVER_HALF_WIDTH = 0.3;
static const double SEA_WIDTH = 1.65;

// A place along a line, moved `aside` to its left.
static Vec beside(const Line *line, int index, double aside) {
    return vec_snap(point_beside(line->points, index, 2, aside));
}

static double wobble(const Line *line, int index) {
    return chance_of((uint64_t)place_key(AT(line->points, Vec, index)), 0);
}

// From 0 at the ends of a long line to 1 within it.
static double taper(const Line *line, int index) {
    enum { SHORT_LINE = 7 };
    double points = line->symbol == SYMBOL_SHORE ? 4 : 7;
    int from_end = MIN(index, length_of(line->points) - 1 - index);
    return length_of(line->points) < SHORT_LINE ? 1 : sin(G_PI_2 * fmin(from_end / points, 1));
}

static void add_course(const Pen *pen, const Line *line, double aside) {
    cairo_new_sub_path(pen->cr);
    for (int i = 0; i < length_of(line->points); i++) {
        Vec at = beside(line, i, aside * taper(line, i));
        cairo_line_to(pen->cr, at.x, at.y);
    }
}

static void paint_trail(const Pen *pen, const Line *line) {
    add_course(pen, line, 0);
    cairo_set_dash(pen->cr, line->secret ? (double[]){0.001, 0.19} : (double[]){0.24, 0.22}, 2,
                   0.12);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    pen_stroke(pen, 1.7 * pen->style->weights[WEIGHT_SYMBOL]);
}

static void add_way_back(const Pen *pen, const Line *line, double aside) {
    for (int i = length_of(line->points) - 1; i >= 0; i--) {
        Vec at = beside(line, i, aside * taper(line, i) * (0.92 + 0.16 * wobble(line, i)));
        cairo_line_to(pen->cr, at.x, at.y);
    }
    cairo_close_path(pen->cr);
}

// Only as a sample or a mark: the rivers of a map are part of its landscape.
static void paint_river(const Pen *pen, const Line *line) {
    add_course(pen, line, RIVER_HALF_WIDTH);
    add_way_back(pen, line, -RIVER_HALF_WIDTH);
    pen_finish(pen, FINISH_WET);
}

// The sea has no far side: lines that thin out stand for it.
static void paint_shore(const Pen *pen, const Line *line) {
    double width = length_of(line->points) < 7 ? 0.4 : SEA_WIDTH;
    add_course(pen, line, 0);
    add_way_back(pen, line, 0.5 * width);
    pen_colour(pen, COLOUR_WATER);
    cairo_fill(pen->cr);
    add_course(pen, line, 0);
    pen_finish(pen, FINISH_LINE);
    for (int wave = 1; wave <= 3; wave++) {
        add_course(pen, line, width * wave * (wave + 3) / 19.0);
        cairo_set_dash(pen->cr, (double[]){1.5 / wave, 0.12 * wave}, 2, 0.4 * wave);
        pen_stroke(pen, 0.4 * pen->style->weights[WEIGHT_SYMBOL]);
    }
}

static void paint_cliff(const Pen *pen, const Line *line) {
    for (int i = 0; i < 2 * length_of(line->points) - 1; i++) {
        double fall = (i % 2 ? 0.2 : 0.4) * (0.8 + 0.5 * wobble(line, i / 2)) *
                      (0.3 + 0.7 * taper(line, i / 2));
        Vec top = vec_snap(vec_between(beside(line, i / 2, 0), beside(line, (i + 1) / 2, 0), 0.5));
        Vec foot =
            vec_snap(vec_between(beside(line, i / 2, fall), beside(line, (i + 1) / 2, fall), 0.5));
        pen_add_line(pen, top.x, top.y, foot.x, foot.y);
    }
    pen_finish(pen, FINISH_FINE);
    add_course(pen, line, 0);
    pen_stroke(pen, 1.7 * pen->style->weights[WEIGHT_SYMBOL]);
}

static void paint_thicket(const Pen *pen, const Line *line) {
    enum { THORNS = 5 };
    for (int i = 0; i < length_of(line->points); i++) {
        Vec at = beside(line, i, (i % 2 ? 0.12 : -0.12) * taper(line, i));
        for (int thorn = 0; thorn < THORNS; thorn++) {
            Vec ray =
                vec_snap(vec_at_angle(G_PI * ((double)thorn / THORNS + wobble(line, i)), 0.19));
            pen_add_line(pen, at.x - ray.x, at.y - ray.y, at.x + ray.x, at.y + ray.y);
        }
    }
    pen_finish(pen, FINISH_FINE);
}

// From the north, so that nearer ones hide the farther.
static void paint_peaks(const Pen *pen, const Line *line) {
    enum { STRIDE = 4 };
    int count = length_of(line->points);
    bool runs_south = AT(line->points, Vec, 0).y < AT(line->points, Vec, count - 1).y;
    double scale = count < 7 ? 0.6 : 1.15;
    for (int step = 2; step < count - 1; step += STRIDE) {
        int i = runs_south ? step : count - 1 - step;
        uint64_t variety = (uint64_t)place_key(AT(line->points, Vec, i));
        double height = scale * (1.15 + 0.45 * chance_among(variety, 0, 4));
        Vec at = beside(line, i, step / STRIDE % 2 ? 0.3 : -0.3);
        cairo_save(pen->cr);
        cairo_translate(pen->cr, at.x, at.y);
        pen_start_figure(pen);
        paint_peak(pen, (Vec){0, 0.42 * height}, height, (uint64_t)place_key(at));
        cairo_restore(pen->cr);
    }
}

double line_reach(const Line *line) {
    return line->symbol == SYMBOL_TRAIL ? 0.08 : line->symbol == SYMBOL_PEAKS ? 0.8 : 0.35;
}

void line_paint(const Pen *pen, const Line *line) {
    static void (*const PAINTERS[SYMBOL_COUNT])(const Pen *, const Line *) = {
        [SYMBOL_TRAIL] = paint_trail,     [SYMBOL_RIVER] = paint_river,
        [SYMBOL_SHORE] = paint_shore,     [SYMBOL_CLIFF] = paint_cliff,
        [SYMBOL_THICKET] = paint_thicket, [SYMBOL_PEAKS] = paint_peaks};
    cairo_save(pen->cr);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    PAINTERS[line->symbol](pen, line);
    cairo_restore(pen->cr);
}

static void paint_crossing(const Pen *pen, const Stamp *stamp) {
    if (stamp->symbol == SYMBOL_FORD) {
        pen_box(pen, 0, 0, 0.3, 0.9, FINISH_BLANK);
        for (int i = -1; i <= 1; i++)
            pen_add_stone(pen, (Vec){0, 0.27 * i}, 0.11, (uint64_t)i * 8);
        pen_finish(pen, FINISH_SOLID);
        return;
    }
    pen_box(pen, 0, 0, 0.4, 0.84, FINISH_BLANK);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(pen->cr, side * 0.33, -0.5);
        cairo_line_to(pen->cr, side * 0.2, -0.36);
        cairo_line_to(pen->cr, side * 0.2, 0.36);
        cairo_line_to(pen->cr, side * 0.33, 0.5);
    }
    pen_stroke(pen, 1.5 * pen->style->weights[WEIGHT_SYMBOL]);
}

// Where no line stands for it, as in a legend, it brings a short one of its own.
void paint_border_symbol(const Pen *pen, const Stamp *stamp) {
    Symbol border = border_of(stamp->symbol);
    if (border == SYMBOL_PEAKS && stamp->is_in_country && !stamp->is_mark) {
        double height = 1.5 + 0.9 * chance_among(stamp->variety, 0, 3);
        stand_upright(pen, stamp);
        paint_peak(pen, (Vec){0, 0.6}, height, stamp->variety);
        return;
    }
    if (border == SYMBOL_PEAKS)
        stand_upright(pen, stamp);
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    for (int i = -2; i <= 2; i++)
        g_array_append_vals(points, &(Vec){-0.25 * i, 0}, 1);
    if (!stamp->is_in_country)
        line_paint(pen, &(Line){.symbol = border == SYMBOL_OPEN ? SYMBOL_TRAIL : border,
                                .points = points});
    if (stamp->symbol == SYMBOL_FORD || stamp->symbol == SYMBOL_BRIDGE)
        paint_crossing(pen, stamp);
}
