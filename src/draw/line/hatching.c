// Seeds lie on a jittered lattice. Each one near a wall fills the ground that is nearer to it than
// to any neighbour with strokes at an angle of its own. At the fringe, strokes run on freely.
#include "draw/line/hatching.h"

#include "draw/outline/noise.h"
#include "draw/outline/obstacles.h"

// In pitches of the lattice.
static const double JITTER = 0.55;
static const double STROKE_PITCH = 0.27;
static const double BUNDLE_RADIUS = 0.8;
static const double SHORTEST_STROKE = 0.2;
static const double STRAY_STONE_CHANCE = 0.13;
enum { STROKES_IN_BUNDLE = 4 };

typedef struct {
    Point point; // on the lattice
    Vec at;
    uint64_t variety;
    double distance; // from the nearest wall
    bool has_bundle, has_stone;
} Seed;

struct Hatching {
    double pitch;
    GArray *seeds;   // of Seed
    GArray *strokes; // of Stroke
};

typedef struct {
    Hatching *hatching;
    const bool *is_square_cut; // for each space
    int level;
    const Grid *owners;
    double reach;
    Grid *indexes; // of the seed at each point of the lattice
} Hatcher;

static Rect lattice_within(const Hatching *hatching, Box box) {
    double pitch = hatching->pitch;
    return box_cells((Box){box.x / pitch, box.y / pitch, box.w / pitch, box.h / pitch});
}

static Seed seed_at(const Hatcher *hatcher, Point point) {
    uint64_t variety = variety_at(hatcher->level, point);
    double pitch = hatcher->hatching->pitch;
    return (Seed){.point = point,
                  .variety = variety,
                  .at =
                      vec_snap((Vec){(point.x + JITTER * (chance_of(variety, 0) - 0.5)) * pitch,
                                     (point.y + JITTER * (chance_of(variety, 1) - 0.5)) * pitch})};
}

// Whether floor would cover a whole bundle.
static bool is_covered(const Hatcher *hatcher, Vec seed) {
    double size = BUNDLE_RADIUS * hatcher->hatching->pitch;
    Rect cells = box_cells(box_around(seed, size, size));
    FOR_CELLS (cell, cells) {
        int owner = grid_get(hatcher->owners, cell);
        if (owner == NONE || !hatcher->is_square_cut[owner])
            return false;
    }
    return true;
}

static void sow_along(const Hatcher *hatcher, Stroke wall) {
    GArray *seeds = hatcher->hatching->seeds;
    Box near = box_union(box_around(wall.from, 0, 0), box_around(wall.to, 0, 0));
    Rect points = lattice_within(hatcher->hatching, box_grow(near, hatcher->reach));
    FOR_CELLS (point, points) {
        Seed seed = seed_at(hatcher, point);
        seed.distance = stroke_distance(wall, seed.at);
        bool is_inside = stroke_side(wall, seed.at) > 0;
        if (seed.distance > (is_inside ? 0.1 : hatcher->reach) || is_covered(hatcher, seed.at))
            continue;
        int index = grid_get(hatcher->indexes, point);
        if (index == NONE) {
            grid_set(hatcher->indexes, point, length_of(seeds));
            g_array_append_val(seeds, seed);
        } else if (seed.distance < AT(seeds, Seed, index).distance) {
            AT(seeds, Seed, index) = seed;
        }
    }
}

// Cuts the line through `middle` down to the part in the seed's own ground.
static void add_stroke(const Hatcher *hatcher, const Seed *seed, Vec middle, Vec along, int index) {
    double pitch = hatcher->hatching->pitch;
    double aside = vec_distance(seed->at, middle) / pitch;
    double longest = pitch * sqrt(BUNDLE_RADIUS * BUNDLE_RADIUS - aside * aside);
    double last = longest * (1 - 0.25 * chance_of(seed->variety, 10 + index));
    double first = -longest * (1 - 0.25 * chance_of(seed->variety, 20 + index));
    Rect around = rect_grow(rect_of_cell(seed->point), 1);
    FOR_CELLS (near, around) {
        int found = grid_get(hatcher->indexes, near);
        const Seed *other = found == NONE ? seed : &AT(hatcher->hatching->seeds, Seed, found);
        if (other == seed || !other->has_bundle)
            continue;
        double apart = vec_distance(seed->at, other->at);
        Vec towards = {(other->at.x - seed->at.x) / apart, (other->at.y - seed->at.y) / apart};
        double room = 0.51 * apart - (middle.x - seed->at.x) * towards.x -
                      (middle.y - seed->at.y) * towards.y;
        double rate = along.x * towards.x + along.y * towards.y;
        if (rate >= 0)
            last = fmin(last, room / fmax(rate, 1e-9));
        else
            first = fmax(first, room / rate);
    }
    Vec ahead = {middle.x + along.x, middle.y + along.y};
    Stroke stroke = {vec_snap(vec_between(middle, ahead, first)),
                     vec_snap(vec_between(middle, ahead, last))};
    if (last - first >= SHORTEST_STROKE * pitch)
        g_array_append_val(hatcher->hatching->strokes, stroke);
}

static void add_bundle(const Hatcher *hatcher, const Seed *seed) {
    // Neighbours start a third of a turn apart, so that no two bundles run together.
    int third = ((seed->point.x + 2 * seed->point.y) % 3 + 3) % 3;
    Vec along = vec_at_angle(G_PI * (third / 3.0 + 0.05 + 0.26 * chance_of(seed->variety, 2)), 1);
    for (int i = 0; i < STROKES_IN_BUNDLE; i++) {
        double aside =
            (i - (STROKES_IN_BUNDLE - 1) / 2.0) * STROKE_PITCH * hatcher->hatching->pitch;
        add_stroke(hatcher, seed, (Vec){seed->at.x - along.y * aside, seed->at.y + along.x * aside},
                   along, i);
    }
}

static void choose_growth(const Hatcher *hatcher, const GArray *aprons, Box whole) {
    double radius = BUNDLE_RADIUS * hatcher->hatching->pitch;
    g_autoptr(Obstacles) bare = obstacles_new(box_cells(whole));
    FOR_EACH (const Box, apron, aprons)
        obstacles_add(bare, *apron);
    FOR_EACH (Seed, seed, hatcher->hatching->seeds) {
        if (obstacles_touch(bare, box_around(seed->at, 1.2 * radius, 1.2 * radius)))
            continue;
        double depth =
            (hatcher->reach - radius) * (0.9 + 0.1 * noise_at(hatcher->level, seed->at, 3));
        seed->has_bundle = seed->distance <= depth;
        seed->has_stone = seed->distance > depth + 0.4 * radius &&
                          seed->distance < hatcher->reach - 0.12 &&
                          chance_of(seed->variety, 3) < STRAY_STONE_CHANCE;
    }
}

Hatching *hatch_rock(const Map *map, int level, const GArray *rings, const Grid *owners,
                     const GArray *aprons, double reach) {
    Hatching *hatching = g_new(Hatching, 1);
    *hatching = (Hatching){.pitch = CLAMP(0.47 * reach, 0.25, 0.75),
                           .seeds = ARRAY_OF(Seed),
                           .strokes = ARRAY_OF(Stroke)};
    Box whole = box_of_rect(owners->bounds);
    FOR_EACH (const Ring, ring, rings)
        whole = box_union(whole, ring->box);
    whole = box_grow(whole, reach + 1);
    g_autoptr(Grid) indexes = grid_new(lattice_within(hatching, whole));
    g_autofree bool *is_square_cut = find_square_cut_spaces(map, level);
    Hatcher hatcher = {.hatching = hatching,
                       .is_square_cut = is_square_cut,
                       .level = level,
                       .owners = owners,
                       .reach = reach,
                       .indexes = indexes};
    FOR_EACH (const Ring, ring, rings)
        for (int i = 0; i < length_of(ring->corners); i++)
            if (AT(ring->corners, Corner, i).edge != EDGE_GAP)
                sow_along(&hatcher, ring_edge(ring, i));
    choose_growth(&hatcher, aprons, whole);
    FOR_EACH (const Seed, seed, hatching->seeds)
        if (seed->has_bundle)
            add_bundle(&hatcher, seed);
    return hatching;
}

void hatching_free(Hatching *hatching) {
    if (!hatching)
        return;
    g_array_unref(hatching->seeds);
    g_array_unref(hatching->strokes);
    g_free(hatching);
}

// A blot of the band's colour beneath each bundle, and stones beyond them.
static void paint_ground(const Pen *pen, const Hatching *hatching, Box near) {
    FOR_EACH (const Seed, seed, hatching->seeds)
        if (seed->has_bundle && box_overlaps(box_around(seed->at, 0.1, 0.1), near))
            pen_add_dot(pen, seed->at);
    pen_colour(pen, COLOUR_BAND);
    cairo_set_line_width(pen->cr, 1.42 * hatching->pitch);
    cairo_stroke(pen->cr);
    FOR_EACH (const Seed, seed, hatching->seeds)
        if (seed->has_stone && box_overlaps(box_around(seed->at, 0.1, 0.1), near))
            pen_add_stone(pen, seed->at, 0.055 + 0.055 * chance_of(seed->variety, 8),
                          seed->variety);
    pen_colour(pen, COLOUR_TEXT);
    cairo_set_line_width(pen->cr, 0.6 * pen->style->weights[WEIGHT_SYMBOL]);
    cairo_stroke(pen->cr);
}

void hatching_paint(const Pen *pen, const Hatching *hatching, Box visible) {
    Box near = box_grow(visible, 1.5);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    if (pen->style->effects[EFFECT_ROUGH])
        paint_ground(pen, hatching, near);
    FOR_EACH (const Stroke, stroke, hatching->strokes)
        if (box_overlaps(box_around(stroke->from, 0.1, 0.1), near))
            pen_add_line(pen, stroke->from.x, stroke->from.y, stroke->to.x, stroke->to.y);
    pen_colour(pen, COLOUR_TEXT);
    cairo_set_line_width(pen->cr, (pen->style->effects[EFFECT_ROUGH] ? 1.65 : 1.3) *
                                      hatching->pitch * pen->style->weights[WEIGHT_SYMBOL]);
    cairo_stroke(pen->cr);
}
