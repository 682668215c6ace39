#include "draw/line/debris.h"

#include "dice/random.h"
#include "draw/outline/noise.h"
#include "draw/outline/outline.h"

enum { ODDS_BY_WALL = 9, ODDS_IN_OPEN = 40, SALT = 0x5eed };
static const double SPREAD = 0.42;

// One in this many cells has some, or none for 0.
static int odds_at(const bool *is_square_cut, const Grid *owners, Point cell) {
    int owner = grid_get(owners, cell);
    if (owner == NONE)
        return 0;
    if (grid_is_all(owners, rect_grow(rect_of_cell(cell), 1), owner))
        return ODDS_IN_OPEN;
    return is_square_cut[owner] ? ODDS_BY_WALL : 0;
}

GArray *scatter_debris(const Map *map, int level, const Grid *owners, const Obstacles *obstacles) {
    g_autofree bool *is_square_cut = find_square_cut_spaces(map, level);
    GArray *all = ARRAY_OF(Debris);
    FOR_CELLS (cell, owners->bounds) {
        int odds = odds_at(is_square_cut, owners, cell);
        uint64_t variety = odds ? hash_mix(variety_at(level, cell) + SALT) : 0;
        if (!odds || variety % (uint64_t)odds)
            continue;
        Debris debris = {.at = {cell.x + 0.32 + 0.36 * chance_of(variety, 0),
                                cell.y + 0.32 + 0.36 * chance_of(variety, 1)},
                         .variety = variety};
        if (!obstacles_touch(obstacles, box_around(debris.at, SPREAD + 0.04, SPREAD + 0.04)))
            g_array_append_val(all, debris);
    }
    return all;
}

static void add_crack(const Pen *pen, const Debris *debris) {
    enum { JAGS = 4 };
    double angle = G_PI * chance_of(debris->variety, 3);
    cairo_new_sub_path(pen->cr);
    for (int i = 0; i <= JAGS; i++) {
        double along = SPREAD * ((double)i / JAGS - 0.5);
        double aside = (i % 2 ? 0.07 : -0.05) * chance_of(debris->variety, 4 + i);
        cairo_line_to(pen->cr, debris->at.x + along * cos(angle) - aside * sin(angle),
                      debris->at.y + along * sin(angle) + aside * cos(angle));
    }
}

static void add_chips(const Pen *pen, const Debris *debris) {
    int count = 2 + (int)(2 * chance_of(debris->variety, 3));
    for (int i = 0; i < count; i++) {
        double angle = 2 * G_PI * (chance_of(debris->variety, 4) + 0.37 * i);
        double reach = 0.06 + 0.05 * i;
        pen_add_stone(pen,
                      (Vec){debris->at.x + reach * cos(angle), debris->at.y + reach * sin(angle)},
                      0.055 - 0.017 * i, debris->variety + (uint64_t)i * SALT);
    }
}

void debris_paint(const Pen *pen, const GArray *debris, Box visible) {
    FOR_EACH (const Debris, one, debris)
        if (box_overlaps(box_around(one->at, 1, 1), visible))
            (chance_of(one->variety, 2) < 0.3 ? add_crack : add_chips)(pen, one);
    pen_colour(pen, COLOUR_MUTED);
    cairo_set_line_width(pen->cr, 0.4 * pen->style->weights[WEIGHT_SYMBOL]);
    cairo_stroke(pen->cr);
}
