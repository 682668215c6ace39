// In open country, the terrain of an area is a ragged oval that spills over its borders. Mountains
// stand beyond the borders that have them, and a thin scatter fills the land that is left.
#include "draw/line/terrain.h"

#include "draw/line/country.h"
#include "draw/outline/noise.h"

enum { NOISE_SPILL_X = 600, NOISE_SPILL_Y, NOISE_RANGE, NOISE_HEATH };
enum { MOST_SPILL = 4, RANGE_DEPTH = 5, HEATH_DEPTH = 30 };

// Rows are staggered. Where noise falls below `clearing`, the ground is left bare.
typedef struct {
    Vec pitch, size;
    double jitter, clearing;
} Spread;

typedef struct {
    int level;
    const Hinterland *hinterland;
    const Obstacles *obstacles;
    GArray *stamps;
} Sower;

static Spread spread_of(Symbol terrain) {
    switch (terrain) {
    case SYMBOL_FOREST:
        return (Spread){
            .pitch = {1.02, 0.8}, .size = {0.8, 0.85}, .jitter = 0.45, .clearing = -0.7};
    case SYMBOL_PINES:
        return (Spread){.pitch = {0.92, 0.84}, .size = {0.6, 1}, .jitter = 0.5, .clearing = -0.7};
    case SYMBOL_HILLS:
        return (Spread){.pitch = {2.1, 1.1}, .size = {1.4, 0.55}, .jitter = 0.5, .clearing = -0.75};
    case SYMBOL_CRAGS:
        return (Spread){.pitch = {1.6, 1.1}, .size = {1.05, 0.8}, .jitter = 0.6, .clearing = -0.6};
    case SYMBOL_PEAKS:
        return (Spread){.pitch = {2, 1.25}, .size = {1.5, 1.2}, .jitter = 0.5};
    case SYMBOL_FIELDS:
        return (Spread){
            .pitch = {1.42, 1.05}, .size = {1.2, 0.85}, .jitter = 0.05, .clearing = -0.6};
    default:
        return (Spread){
            .pitch = {1.65, 1.15}, .size = {0.8, 0.45}, .jitter = 0.6, .clearing = -0.7};
    }
}

// The places of a spread's rows that may fall on some ground.
static Rect places_over(Box ground, Spread spread) {
    return rect_grow(box_cells((Box){ground.x / spread.pitch.x, ground.y / spread.pitch.y,
                                     ground.w / spread.pitch.x, ground.h / spread.pitch.y}),
                     1);
}

static Vec spot_of(Point place, Spread spread, uint64_t variety) {
    return (Vec){(place.x + (place.y & 1) / 2.0 + spread.jitter * (chance_of(variety, 90) - 0.5)) *
                     spread.pitch.x,
                 (place.y + spread.jitter * (chance_of(variety, 91) - 0.5)) * spread.pitch.y};
}

static void sow(const Sower *sower, Symbol kind, Vec at, uint64_t variety) {
    const Hinterland *hinterland = sower->hinterland;
    Vec size = spread_of(kind).size;
    Stamp stamp = stamp_sample(kind, hinterland ? country_bend(sower->level, at) : vec_snap(at));
    stamp.variety = variety;
    stamp.is_in_country = true;
    Box box = box_around(stamp.centre, size.x + 0.1, size.y + 0.1);
    if (hinterland && (grid_get(hinterland->sea, vec_cell(at)) != NONE ||
                       !rect_contains(hinterland->frame, box_cells(box_grow(box, size.x / 2)))))
        return;
    if (!obstacles_touch(sower->obstacles, box))
        g_array_append_val(sower->stamps, stamp);
}

// Its outer corners are left bare too, which rounds the patch.
static bool is_within(Box ground, Vec at, double inset, double most_radius) {
    double radius = fmin(most_radius, fmin(ground.w, ground.h) / 2);
    Box core = box_grow(ground, -radius);
    Vec nearest = {CLAMP(at.x, core.x, core.x + core.w), CLAMP(at.y, core.y, core.y + core.h)};
    return vec_distance(at, nearest) <= radius - inset;
}

// All patches are pushed about by the same noise, so that where one bulges its neighbour yields.
static bool is_in_patch(const Sower *sower, Box ground, Vec at, Spread spread) {
    const Hinterland *hinterland = sower->hinterland;
    if (!hinterland)
        return is_within(ground, at, 0.3 * spread.size.x, 2.2);
    double reach = fmin(2.6, fmin(ground.w, ground.h) / 3);
    Vec from = {at.x + reach * noise_at(NOISE_SPILL_X, at, 3.9),
                at.y + reach * noise_at(NOISE_SPILL_Y, at, 3.9)};
    bool is_outside = grid_get(hinterland->owners, vec_cell(at)) == NONE;
    int beyond = grid_get(hinterland->beyond, vec_cell(at));
    if ((is_outside && (beyond == SYMBOL_PEAKS || beyond == SYMBOL_CLIFF)) ||
        grid_get(hinterland->nearest, vec_cell(from)) !=
            grid_get(hinterland->nearest, vec_cell(box_centre(ground))))
        return false;
    return is_within(box_grow(ground, is_outside ? 1.3 : 0.5), from, 0, 7);
}

static void scatter_patch(const Sower *sower, const Feature *patch) {
    Spread spread = spread_of(patch->kind);
    Box ground = box_of_rect(patch->cells);
    Rect places = places_over(box_grow(ground, sower->hinterland ? MOST_SPILL : 0), spread);
    FOR_CELLS (place, places) {
        uint64_t variety = variety_at(sower->level, place);
        Vec at = spot_of(place, spread, variety);
        if (is_in_patch(sower, ground, at, spread) &&
            noise_at(sower->level, at, 1.9) >= spread.clearing)
            sow(sower, patch->kind, at, variety);
    }
}

static double cells_from_areas(const Hinterland *hinterland, Vec at) {
    return (double)grid_get(hinterland->distances, vec_cell(at)) / TENTHS;
}

// A range is deepest in the middle of its border, as it spreads there first.
static bool is_in_range(const Hinterland *hinterland, Vec at) {
    return grid_get(hinterland->beyond, vec_cell(at)) == SYMBOL_PEAKS &&
           cells_from_areas(hinterland, at) < RANGE_DEPTH + 3 * noise_at(NOISE_RANGE, at, 3.5);
}

static void scatter_ranges(const Sower *sower) {
    Spread spread = spread_of(SYMBOL_PEAKS);
    Rect places = places_over(box_of_rect(sower->hinterland->frame), spread);
    FOR_CELLS (place, places) {
        uint64_t variety = variety_at(sower->level, place);
        Vec at = spot_of(place, spread, variety);
        if (is_in_range(sower->hinterland, at))
            sow(sower, SYMBOL_PEAKS, at, variety);
    }
}

// Tufts, with a few hills and copses: too thin to be taken for an area of the key.
static void scatter_heath(const Sower *sower) {
    static const Spread HEATH = {.pitch = {3.3, 2.3}, .jitter = 0.7};
    const Hinterland *hinterland = sower->hinterland;
    Rect places = places_over(box_of_rect(hinterland->frame), HEATH);
    FOR_CELLS (place, places) {
        uint64_t variety = variety_at(sower->level, place);
        Vec at = spot_of(place, HEATH, variety);
        double distance = cells_from_areas(hinterland, at);
        double kind = noise_at(NOISE_HEATH, at, 6);
        bool is_by_range = grid_get(hinterland->beyond, vec_cell(at)) == SYMBOL_PEAKS;
        if (distance > (is_by_range ? RANGE_DEPTH + 3 : 2.5) && distance < HEATH_DEPTH)
            sow(sower,
                kind > 0.3     ? SYMBOL_HILLS
                : kind < -0.45 ? SYMBOL_FOREST
                               : SYMBOL_GRASS,
                at, variety);
    }
}

static int compare_depths(const void *a, const void *b) {
    double one = ((const Stamp *)a)->centre.y;
    double other = ((const Stamp *)b)->centre.y;
    return (one > other) - (one < other);
}

GArray *scatter_terrain(const Map *map, int level, const Hinterland *hinterland,
                        const Obstacles *obstacles) {
    Sower sower = {.level = level,
                   .hinterland = hinterland,
                   .obstacles = obstacles,
                   .stamps = ARRAY_OF(Stamp)};
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == level && symbol_info(feature->kind)->is_terrain)
            scatter_patch(&sower, feature);
    if (hinterland) {
        scatter_ranges(&sower);
        scatter_heath(&sower);
    }
    g_array_sort(sower.stamps, compare_depths);
    return sower.stamps;
}
