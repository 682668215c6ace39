// Seeds lie on a jittered lattice. Each one near a wall fills the ground that is nearer to it than
// to any other seed with strokes at an angle of its own.
#include "draw/line/hatching.h"

#include "draw/outline/noise.h"

static const double SEED_PITCH = 0.46;
static const double JITTER = 0.6; // of the pitch
static const double STROKE_PITCH = 0.11;
static const double PATCH_RADIUS = 0.33;
static const double PATCH_GAP = 0.004;
static const double SHORTEST_STROKE = 0.09;
enum { STROKES_EACH_WAY = 2 };

typedef struct {
    const bool *is_square_cut; // for each space
    int level;
    const Grid *owners;
    double reach;
    GHashTable *filled; // of lattice points
    GArray *strokes;
} Hatcher;

// From 0 to 1.
static double chance(const Hatcher *hatcher, Point point, int index) {
    return chance_of(variety_at(hatcher->level, point), index);
}

static Vec seed_at(const Hatcher *hatcher, Point point) {
    return (Vec){(point.x + JITTER * (chance(hatcher, point, 0) - 0.5)) * SEED_PITCH,
                 (point.y + JITTER * (chance(hatcher, point, 1) - 0.5)) * SEED_PITCH};
}

static Vec stroke_end(Vec middle, Vec along, double distance) {
    return vec_snap((Vec){middle.x + distance * along.x, middle.y + distance * along.y});
}

// Cuts the line through `middle` down to the part in the seed's patch.
static void add_stroke(const Hatcher *hatcher, Point point, Vec middle, Vec along) {
    Vec seed = seed_at(hatcher, point);
    double aside = vec_distance(seed, middle);
    double last = sqrt(fmax(PATCH_RADIUS * PATCH_RADIUS - aside * aside, 0));
    double first = -last;
    Rect around = rect_grow(rect_of_cell(point), 1);
    FOR_CELLS (near, around) {
        Vec other = seed_at(hatcher, near);
        double apart = vec_distance(seed, other);
        if (point_equal(near, point))
            continue;
        Vec towards = {(other.x - seed.x) / apart, (other.y - seed.y) / apart};
        double room = apart / 2 - PATCH_GAP - (middle.x - seed.x) * towards.x -
                      (middle.y - seed.y) * towards.y;
        double rate = along.x * towards.x + along.y * towards.y;
        if (rate >= 0)
            last = fmin(last, room / fmax(rate, 1e-9));
        else
            first = fmax(first, room / rate);
    }
    Stroke stroke = {stroke_end(middle, along, first), stroke_end(middle, along, last)};
    if (last - first >= SHORTEST_STROKE)
        g_array_append_val(hatcher->strokes, stroke);
}

static void fill_patch(const Hatcher *hatcher, Point point) {
    Vec seed = seed_at(hatcher, point);
    // Neighbours start a third of a turn apart, so that no two patches run together.
    double angle =
        G_PI * ((((point.x + 2 * point.y) % 3 + 3) % 3) / 3.0 + 0.3 * chance(hatcher, point, 2));
    Vec along = {cos(angle), sin(angle)};
    for (int i = -STROKES_EACH_WAY; i <= STROKES_EACH_WAY; i++)
        add_stroke(hatcher, point,
                   (Vec){seed.x - along.y * i * STROKE_PITCH, seed.y + along.x * i * STROKE_PITCH},
                   along);
}

// Whether floor would cover a whole patch.
static bool is_covered(const Hatcher *hatcher, Vec seed) {
    Rect cells = box_cells(box_around(seed, PATCH_RADIUS, PATCH_RADIUS));
    FOR_CELLS (cell, cells) {
        int owner = grid_get(hatcher->owners, cell);
        if (owner == NONE || !hatcher->is_square_cut[owner])
            return false;
    }
    return true;
}

static void hatch_edge(const Hatcher *hatcher, Vec a, Vec b) {
    Box near = box_grow(box_union(box_around(a, 0, 0), box_around(b, 0, 0)), hatcher->reach);
    Rect points = box_cells(
        (Box){near.x / SEED_PITCH, near.y / SEED_PITCH, near.w / SEED_PITCH, near.h / SEED_PITCH});
    FOR_CELLS (point, points) {
        Vec seed = seed_at(hatcher, point);
        double distance = stroke_distance((Stroke){a, b}, seed);
        bool is_inside = stroke_side((Stroke){a, b}, seed) > 0;
        if (distance > (is_inside ? PATCH_RADIUS / 2 : hatcher->reach - PATCH_RADIUS) ||
            is_covered(hatcher, seed))
            continue;
        gint64 key = (gint64)point.y * G_MAXINT + point.x;
        if (g_hash_table_add(hatcher->filled, g_memdup2(&key, sizeof key)))
            fill_patch(hatcher, point);
    }
}

GArray *hatch_rock(const Map *map, int level, const GArray *rings, const Grid *owners,
                   double reach) {
    g_autoptr(GHashTable) filled = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autofree bool *is_square_cut = find_square_cut_spaces(map, level);
    Hatcher hatcher = {.is_square_cut = is_square_cut,
                       .level = level,
                       .owners = owners,
                       .reach = reach,
                       .filled = filled,
                       .strokes = ARRAY_OF(Stroke)};
    FOR_EACH (const Ring, ring, rings) {
        int count = length_of(ring->corners);
        for (int i = 0; i < count; i++)
            if (AT(ring->corners, Corner, i).edge != EDGE_GAP)
                hatch_edge(&hatcher, AT(ring->corners, Corner, i).at,
                           AT(ring->corners, Corner, (i + 1) % count).at);
    }
    return hatcher.strokes;
}
