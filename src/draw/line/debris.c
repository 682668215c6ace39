#include "draw/line/debris.h"

#include "dice/random.h"
#include "draw/line/floor_patterns.h"
#include "draw/outline/noise.h"
#include "draw/outline/outline.h"

enum {
    ODDS_BY_WALL = 9,
    ODDS_IN_OPEN = 40,
    ODDS_BY_ROCK = 4,
    ODDS_IN_CAVE = 12,
    WIDEST_TERRACE = 4,
    SALT = 0x5eed
};
static const double SPREAD = 0.42;

// One in this many cells has some, or none for 0. A floor that was laid with care is kept swept.
static int odds_at(const Space *space, bool is_square_cut, bool is_in_open) {
    Flooring flooring = flooring_shown(space);
    if (flooring == FLOORING_EARTH && space->floor.shape == SHAPE_CAVE)
        return is_in_open ? ODDS_IN_CAVE : ODDS_BY_ROCK;
    if (flooring != FLOORING_PLAIN && flooring != FLOORING_EARTH)
        return 0;
    return is_in_open ? ODDS_IN_OPEN : is_square_cut ? ODDS_BY_WALL : 0;
}

// Turns chips into a crack, if the cell has rock on one side and is otherwise clear.
static void try_crack(Debris *debris, const Grid *owners, Point cell, const Obstacles *obstacles) {
    Vec middle = box_centre(box_of_rect(rect_of_cell(cell)));
    FOR_SIDES (side) {
        if (grid_get(owners, point_step(cell, side)) != NONE ||
            obstacles_touch(obstacles, box_around(middle, 0.7, 0.7)))
            continue;
        debris->kind = DEBRIS_CRACK;
        debris->at = vec_move(middle, side, 0.5);
        debris->heading = side_opposite(side);
    }
}

// The cells from wall to wall through a cell, if the passage runs on to both sides of them; or
// none.
static Rect find_cross_section(const Grid *owners, Point cell, Side heading) {
    int space = grid_get(owners, cell);
    Point ends[2] = {cell, cell};
    for (int end = 0; end < 2; end++) {
        Side aside = side_turn(heading, end ? 1 : -1);
        while (grid_get(owners, point_step(ends[end], aside)) == space)
            ends[end] = point_step(ends[end], aside);
        if (!grid_is_all(owners, rect_of_cell(point_step(ends[end], aside)), NONE))
            return (Rect){0};
    }
    Rect section = rect_between(ends[0], ends[1]);
    bool runs_on = grid_is_all(owners, rect_move(section, heading, 1), space) &&
                   grid_is_all(owners, rect_move(section, heading, -1), space);
    return runs_on && section.w * section.h <= WIDEST_TERRACE ? section : (Rect){0};
}

// At most one in a passage.
static void add_terrace(GArray *all, const Space *passage, int index, const Grid *owners,
                        const Obstacles *obstacles) {
    Rect bounds = space_bounds(passage);
    FOR_CELLS (cell, bounds) {
        uint64_t variety = hash_mix(variety_at(passage->floor.level, cell) - SALT);
        Side heading = (Side)(variety % SIDE_COUNT);
        Rect section = grid_get(owners, cell) == index && chance_of(variety, 0) < 0.6
                           ? find_cross_section(owners, cell, heading)
                           : (Rect){0};
        Vec middle = box_centre(box_of_rect(section));
        if (rect_is_empty(section) || obstacles_touch(obstacles, box_around(middle, 0.5, 0.5)))
            continue;
        Debris terrace = {.kind = DEBRIS_TERRACE,
                          .at = middle,
                          .heading = heading,
                          .breadth = section.w * section.h,
                          .variety = variety};
        g_array_append_val(all, terrace);
        return;
    }
}

GArray *scatter_debris(const Map *map, int level, const Grid *owners, const Obstacles *obstacles) {
    g_autofree bool *is_square_cut = find_square_cut_spaces(map, level);
    GArray *all = ARRAY_OF(Debris);
    for (int i = 0; i < space_count(map->graph); i++) {
        const Space *space = space_at(map->graph, i);
        if (space->floor.level == level && space->floor.shape == SHAPE_CAVE &&
            space->identity.kind == SPACE_PASSAGE)
            add_terrace(all, space, i, owners, obstacles);
    }
    FOR_CELLS (cell, owners->bounds) {
        int owner = grid_get(owners, cell);
        if (owner == NONE)
            continue;
        const Space *space = space_at(map->graph, owner);
        int odds = odds_at(space, is_square_cut[owner],
                           grid_is_all(owners, rect_grow(rect_of_cell(cell), 1), owner));
        uint64_t variety = hash_mix(variety_at(level, cell) + SALT);
        if (!odds || variety % (uint64_t)odds)
            continue;
        Debris debris = {.kind = space->floor.shape == SHAPE_CAVE ? DEBRIS_STONES : DEBRIS_CHIPS,
                         .at = {cell.x + 0.32 + 0.36 * chance_of(variety, 0),
                                cell.y + 0.32 + 0.36 * chance_of(variety, 1)},
                         .variety = variety};
        if (obstacles_touch(obstacles, box_around(debris.at, SPREAD + 0.04, SPREAD + 0.04)))
            continue;
        if (is_square_cut[owner] && flooring_shown(space) == FLOORING_PLAIN &&
            chance_of(variety, 2) < 0.55)
            try_crack(&debris, owners, cell, obstacles);
        g_array_append_val(all, debris);
    }
    return all;
}

static Vec point_ahead(const Debris *debris, double ahead, double aside) {
    return vec_snap(vec_move(vec_move(debris->at, debris->heading, ahead),
                             side_turn(debris->heading, 1), aside));
}

// A jagged wedge, widest at the wall, with one branch.
static void add_crack(const Pen *pen, const Debris *debris) {
    enum { JAGS = 5, FORK = 2 };
    double step = (0.6 + 0.25 * chance_of(debris->variety, 3)) / JAGS;
    double drift = 0.12 * (chance_of(debris->variety, 4) - 0.5);
    Vec edge[2 * JAGS + 1];
    for (int i = 0; i <= JAGS; i++) {
        double aside = drift * i + (i % 2 ? 0.11 : -0.11) * chance_of(debris->variety, 5 + i);
        double half = 0.008 + 0.026 * (JAGS - i) / JAGS;
        edge[i] = point_ahead(debris, step * i, aside - half);
        edge[2 * JAGS - i] = point_ahead(debris, step * i, aside + half);
    }
    pen_add_polygon(pen, edge, COUNT_OF(edge));
    const Vec branch[] = {edge[FORK],
                          point_ahead(debris, step * (FORK + 1.3), drift > 0 ? -0.3 : 0.3),
                          vec_between(edge[FORK], edge[FORK + 1], 0.3)};
    pen_add_polygon(pen, branch, COUNT_OF(branch));
}

static void add_stones(const Pen *pen, const Debris *debris) {
    int count = 1 + (int)(3 * chance_of(debris->variety, 3));
    double largest =
        debris->kind == DEBRIS_STONES ? 0.08 + 0.08 * chance_of(debris->variety, 5) : 0.07;
    for (int i = 0; i < count; i++) {
        Vec ray = vec_at_angle(2 * G_PI * (chance_of(debris->variety, 4) + 0.37 * i),
                               i ? largest + 0.06 : 0.04);
        pen_add_stone(pen, (Vec){debris->at.x + ray.x, debris->at.y + ray.y},
                      largest / (1 + 0.8 * i), debris->variety + (uint64_t)i * SALT);
    }
}

// Three bowed lines, which run on under the walls.
static void add_treads(const Pen *pen, const Debris *terrace) {
    enum { TREADS = 3, BENDS = 6 };
    double slant = 0.4 * (chance_of(terrace->variety, 1) - 0.5);
    for (int tread = 0; tread < TREADS; tread++) {
        cairo_new_sub_path(pen->cr);
        for (int i = 0; i <= BENDS; i++) {
            double share = 2.0 * i / BENDS - 1;
            double aside = share * (terrace->breadth / 2 + 0.45);
            double ahead = 0.36 * (tread - 1) + slant * aside - 0.3 * share * share +
                           0.14 * chance_of(terrace->variety, 2 + tread * (BENDS + 1) + i);
            Vec at = point_ahead(terrace, ahead, aside);
            cairo_line_to(pen->cr, at.x, at.y);
        }
    }
}

void debris_paint(const Pen *pen, const GArray *debris, Box visible) {
    FOR_EACH (const Debris, one, debris)
        if (one->kind == DEBRIS_TERRACE && box_overlaps(box_around(one->at, 6, 6), visible))
            add_treads(pen, one);
    pen_stroke(pen, 0.75 * pen->style->weights[WEIGHT_SYMBOL]);
    FOR_EACH (const Debris, one, debris)
        if (one->kind == DEBRIS_CRACK && box_overlaps(box_around(one->at, 2, 2), visible))
            add_crack(pen, one);
    pen_finish(pen, FINISH_SOLID);
    FOR_EACH (const Debris, one, debris)
        if (one->kind < DEBRIS_CRACK && box_overlaps(box_around(one->at, 1, 1), visible))
            add_stones(pen, one);
    pen_colour(pen, COLOUR_OBJECT);
    cairo_fill_preserve(pen->cr);
    pen_stroke(pen, 0.48 * pen->style->weights[WEIGHT_SYMBOL]);
}
