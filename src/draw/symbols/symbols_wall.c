// Doors, windows and their kin. Locks, traps and secrets differ by shape, so that they survive a
// photocopier.
#include "draw/symbols/symbols.h"

static const double LEAF_DEPTH = 0.32;

static double wall_weight(const Pen *pen) {
    return pen->style->weights[WEIGHT_WALL];
}

static void cut_wall(const Pen *pen, double width) {
    pen_box(pen, 0, 0, width, wall_weight(pen) + 0.04, FINISH_BLANK);
}

static void paint_jambs(const Pen *pen, double gap, double depth) {
    cut_wall(pen, gap);
    pen_box(pen, -gap / 2 - 0.045, 0, 0.11, depth, FINISH_SOLID);
    pen_box(pen, gap / 2 + 0.045, 0, 0.11, depth, FINISH_SOLID);
}

void stand_upright(const Pen *pen, const Stamp *stamp) {
    Point front = point_step((Point){0, 0}, stamp->facing);
    cairo_transform(pen->cr,
                    &(cairo_matrix_t){.xx = front.y, .yx = front.x, .xy = -front.x, .yy = front.y});
    if (stamp->is_slanted)
        cairo_rotate(pen->cr, -G_PI_4);
}

static double leaf_width(const Stamp *stamp) {
    bool is_wide = stamp->symbol == SYMBOL_DOUBLE_DOOR || (stamp->way.lock && stamp->way.trapped);
    return stamp->width - (is_wide ? 0.2 : 0.34) - (stamp->is_slanted ? 0.25 : 0);
}

// A leaf that slides between two bevelled jaws.
static void paint_bulkhead(const Pen *pen, const Stamp *stamp) {
    double half = leaf_width(stamp) / 2;
    for (int side = -1; side <= 1; side += 2) {
        double x = side * half;
        const Vec jaw[] = {{x - side * 0.07, -0.28}, {x + side * 0.08, -0.28},
                           {x + side * 0.24, -0.08}, {x + side * 0.24, 0.08},
                           {x + side * 0.08, 0.28},  {x - side * 0.07, 0.28}};
        pen_add_polygon(pen, jaw, COUNT_OF(jaw));
        pen_finish(pen, FINISH_SOLID);
    }
    pen_box(pen, 0, 0, 2 * half, LEAF_DEPTH, FINISH_OUTLINED);
}

static void paint_door(const Pen *pen, const Stamp *stamp) {
    if (stamp->is_in_hull) {
        paint_bulkhead(pen, stamp);
        return;
    }
    double width = leaf_width(stamp);
    if (pen->style->effects[EFFECT_ROUGH])
        for (int side = -1; side <= 1; side += 2)
            pen_box(pen, side * (width / 2 + 0.1), 0, 0.2, LEAF_DEPTH + 0.16, FINISH_SOLID);
    pen_box(pen, 0, 0, width, LEAF_DEPTH, FINISH_OUTLINED);
}

static void paint_double_door(const Pen *pen, const Stamp *stamp) {
    paint_door(pen, stamp);
    pen_add_line(pen, 0, -LEAF_DEPTH / 2, 0, LEAF_DEPTH / 2);
    pen_finish(pen, FINISH_LINE);
}

// The wall runs on through it.
static void paint_false_door(const Pen *pen, const Stamp *stamp) {
    paint_door(pen, stamp);
    pen_box(pen, 0, 0, leaf_width(stamp), 0.1, FINISH_SOLID);
}

static void paint_arch(const Pen *pen, const Stamp *stamp) {
    paint_jambs(pen, stamp->width - 0.42, 0.34);
    if (pen->style->effects[EFFECT_ROUGH])
        for (int side = -1; side <= 1; side += 2)
            pen_box(pen, side * (stamp->width / 2 - 0.11), 0, 0.22, 0.44, FINISH_SOLID);
}

static void paint_curtain(const Pen *pen, const Stamp *stamp) {
    double gap = stamp->width - 0.24;
    int folds = (int)(5 * stamp->width);
    double step = gap / folds;
    cut_wall(pen, gap);
    cairo_move_to(pen->cr, -gap / 2, 0);
    for (int i = 0; i < folds; i++) {
        double bulge = i % 2 ? 0.13 : -0.13;
        cairo_rel_curve_to(pen->cr, 0, bulge, step, bulge, step, 0);
    }
    pen_finish(pen, FINISH_LINE);
}

static void paint_portcullis(const Pen *pen, const Stamp *stamp) {
    double gap = stamp->width - 0.18;
    int bars = (int)(4 * stamp->width);
    cut_wall(pen, gap);
    for (int i = 0; i < bars; i++)
        pen_add_circle(pen, gap * ((i + 0.7) / (bars + 0.4) - 0.5), 0, 0.058);
    pen_finish(pen, FINISH_SOLID);
}

static void paint_window(const Pen *pen, const Stamp *stamp) {
    double width = stamp->width - 0.36;
    double depth = fmax(wall_weight(pen), 0.14);
    pen_box(pen, 0, 0, width, depth, FINISH_BLANK);
    cairo_rectangle(pen->cr, -width / 2, -depth / 2, width, depth);
    pen_add_line(pen, -width / 2, 0, width / 2, 0);
    pen_finish(pen, FINISH_FINE);
}

static void paint_arrow_slit(const Pen *pen, const Stamp *stamp) {
    (void)stamp;
    const Vec wedge[] = {{-0.22, -0.15}, {0.22, -0.15}, {0.04, 0.15}, {-0.04, 0.15}};
    pen_box(pen, 0, 0, 0.66, 0.26, FINISH_SOLID);
    pen_add_polygon(pen, wedge, COUNT_OF(wedge));
    pen_finish(pen, FINISH_BLANK);
}

// An edge with hachures running down the fall.
static void paint_drop(const Pen *pen, const Stamp *stamp) {
    double gap = stamp->width - 0.2;
    int ticks = (int)(6 * stamp->width) - 1;
    cut_wall(pen, gap);
    pen_add_line(pen, -gap / 2, 0, gap / 2, 0);
    for (int i = 0; i < ticks; i++) {
        double x = gap * ((i + 0.6) / (ticks + 0.2) - 0.5);
        pen_add_line(pen, x, 0, x, i % 2 ? 0.25 : 0.42);
    }
    Style on_paper = style_on_paper(pen->style);
    pen_finish(stamp->is_outer ? &(Pen){pen->cr, &on_paper} : pen, FINISH_LINE);
}

static void paint_ledge(const Pen *pen, const Stamp *stamp) {
    int ticks = (int)(4 * stamp->width);
    for (int i = 0; i <= 2 * ticks; i++)
        cairo_line_to(pen->cr, stamp->width * (i / (2.0 * ticks) - 0.5),
                      i % (2 * ticks) ? 0.07 * (chance_of(stamp->variety, i) - 0.5) : 0);
    pen_stroke(pen, 1.4 * pen->style->weights[WEIGHT_SYMBOL]);
    for (int i = 0; i < ticks; i++) {
        double x = stamp->width * ((i + 0.5) / ticks - 0.5);
        pen_add_line(pen, x, 0, x, i % 2 ? 0.17 : 0.27);
    }
    pen_finish(pen, FINISH_FINE);
}

static void paint_breach(const Pen *pen, const Stamp *stamp) {
    enum { STONES = 7 };
    double gap = stamp->width - 0.3;
    cut_wall(pen, gap);
    for (int i = 0; i < STONES; i++)
        pen_add_stone(pen,
                      (Vec){gap * (i / (STONES - 1.0) - 0.5),
                            (i % 2 ? 1 : -1) * (0.04 + 0.1 * chance_of(stamp->variety, i))},
                      i % (STONES - 1) ? 0.055 : 0.085, stamp->variety + (uint64_t)i * 8);
    pen_finish(pen, FINISH_SOLID);
}

static void add_letter_c(cairo_t *cr) {
    cairo_move_to(cr, 0.16, -0.15);
    cairo_curve_to(cr, 0.06, -0.3, -0.17, -0.25, -0.17, 0);
    cairo_curve_to(cr, -0.17, 0.25, 0.06, 0.3, 0.16, 0.15);
}

static void add_letter_s(cairo_t *cr) {
    cairo_move_to(cr, 0.145, -0.165);
    cairo_curve_to(cr, 0.07, -0.28, -0.15, -0.265, -0.15, -0.125);
    cairo_curve_to(cr, -0.15, 0.015, 0.155, -0.025, 0.155, 0.125);
    cairo_curve_to(cr, 0.155, 0.27, -0.08, 0.28, -0.16, 0.16);
}

// Among heavy walls, the letter is cut out of a block.
static void paint_secret_block(const Pen *pen, const Stamp *stamp) {
    cairo_save(pen->cr);
    stand_upright(pen, stamp);
    pen_add_rounded(pen, box_around((Vec){0, 0}, 0.52, 0.6), 0.06);
    pen_finish(pen, FINISH_SOLID);
    cairo_scale(pen->cr, 0.78, 0.78);
    (stamp->symbol == SYMBOL_CONCEALED ? add_letter_c : add_letter_s)(pen->cr);
    pen_colour(pen, COLOUR_FLOOR);
    cairo_set_line_width(pen->cr, 0.1);
    cairo_stroke(pen->cr);
    cairo_restore(pen->cr);
}

static void paint_secret(const Pen *pen, const Stamp *stamp) {
    // A block would swallow the marks of a lock, a trap or a one-way door.
    if (pen->style->effects[EFFECT_ROUGH] && !way_needs_door(stamp->way) && !stamp->way.one_way) {
        paint_secret_block(pen, stamp);
        return;
    }
    cut_wall(pen, side_is_east_or_west(stamp->facing) ? 0.72 : 0.54);
    cairo_save(pen->cr);
    stand_upright(pen, stamp);
    (stamp->symbol == SYMBOL_CONCEALED ? add_letter_c : add_letter_s)(pen->cr);
    pen_colour(pen, COLOUR_FLOOR);
    cairo_set_line_width(pen->cr, 0.2);
    cairo_stroke_preserve(pen->cr);
    pen_stroke(pen, 0.1);
    cairo_restore(pen->cr);
}

static void paint_lock(const Pen *pen, Lock lock, Vec at, double room) {
    if (lock == LOCK_PLAIN)
        pen_circle(pen, at.x, at.y, 0.075, FINISH_SOLID);
    for (int i = -1; lock == LOCK_HEAVY && i <= 1; i += 2)
        pen_box(pen, at.x + i * 0.085, at.y, 0.1, LEAF_DEPTH, FINISH_SOLID);
    if (lock == LOCK_SEALED)
        pen_box(pen, at.x, at.y, room, LEAF_DEPTH, FINISH_SOLID);
}

static void paint_trap_mark(const Pen *pen, Vec at) {
    static const double ARM = 0.085;
    pen_add_line(pen, at.x - ARM, at.y - ARM, at.x + ARM, at.y + ARM);
    pen_add_line(pen, at.x - ARM, at.y + ARM, at.x + ARM, at.y - ARM);
    pen_stroke(pen, 0.042);
}

// The marks go on the door's leaf. Beside a symbol that has none, they get a small one of their
// own.
static void paint_state(const Pen *pen, const Stamp *stamp) {
    Way way = stamp->way;
    bool on_leaf = has_door_leaf(stamp);
    bool is_split = !on_leaf || (way.lock && way.trapped) || stamp->symbol == SYMBOL_DOUBLE_DOOR;
    Vec at = {!on_leaf ? 0.32 : is_split ? 0.2 : 0, on_leaf ? 0 : -0.3};
    double room = !on_leaf ? LEAF_DEPTH : is_split ? 0.4 : leaf_width(stamp);
    if (!on_leaf && way.lock)
        pen_box(pen, -at.x, at.y, room, room, FINISH_OUTLINED);
    paint_lock(pen, way.lock, (Vec){-at.x, at.y}, room);
    if (way.trapped)
        paint_trap_mark(pen, at);
    if (way.one_way) {
        double base = way.secret ? 0.3 : 0.22;
        const Vec arrow[] = {{-0.17, base}, {0.17, base}, {0, 0.47}};
        pen_add_polygon(pen, arrow, COUNT_OF(arrow));
        pen_finish(pen, FINISH_SOLID);
    }
}

void paint_way_tag(const Pen *pen, Way way) {
    double width = way.lock && way.trapped ? 0.8 : 0.44;
    pen_box(pen, 0, 0, width, LEAF_DEPTH, FINISH_OUTLINED);
    paint_state(pen, &(Stamp){.symbol = SYMBOL_DOOR, .way = way, .width = width + 0.34});
}

void paint_wall_symbol(const Pen *pen, const Stamp *stamp) {
    static SymbolPainter *const PAINTERS[SYMBOL_COUNT] = {
        [SYMBOL_DOOR] = paint_door,
        [SYMBOL_DOUBLE_DOOR] = paint_double_door,
        [SYMBOL_ARCH] = paint_arch,
        [SYMBOL_CURTAIN] = paint_curtain,
        [SYMBOL_PORTCULLIS] = paint_portcullis,
        [SYMBOL_FALSE_DOOR] = paint_false_door,
        [SYMBOL_WINDOW] = paint_window,
        [SYMBOL_ARROW_SLIT] = paint_arrow_slit,
        [SYMBOL_DROP] = paint_drop,
        [SYMBOL_LEDGE] = paint_ledge,
        [SYMBOL_BREACH] = paint_breach,
        [SYMBOL_CONCEALED] = paint_secret,
    };
    SymbolPainter *painter = stamp->way.secret                       ? paint_secret
                             : symbol_info(stamp->symbol)->is_border ? paint_border_symbol
                                                                     : PAINTERS[stamp->symbol];
    if (painter)
        painter(pen, stamp);
    paint_state(pen, stamp);
}
