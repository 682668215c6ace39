#include "draw/line/terrain.h"

#include "draw/line/country.h"
#include "draw/outline/noise.h"

// Rows are staggered. Where noise falls below `clearing`, the ground is left bare.
typedef struct {
    Vec pitch, size;
    double jitter, clearing;
} Spread;

static Spread spread_of(Symbol terrain) {
    switch (terrain) {
    case SYMBOL_FOREST:
        return (Spread){
            .pitch = {0.86, 0.66}, .size = {0.7, 0.75}, .jitter = 0.4, .clearing = -0.55};
    case SYMBOL_PINES:
        return (Spread){
            .pitch = {0.74, 0.68}, .size = {0.55, 0.85}, .jitter = 0.45, .clearing = -0.55};
    case SYMBOL_HILLS:
        return (Spread){
            .pitch = {1.9, 0.95}, .size = {1.4, 0.55}, .jitter = 0.4, .clearing = -0.75};
    case SYMBOL_CRAGS:
        return (Spread){.pitch = {1.5, 1}, .size = {1.05, 0.8}, .jitter = 0.5, .clearing = -0.55};
    case SYMBOL_FIELDS:
        return (Spread){
            .pitch = {1.42, 1.05}, .size = {1.2, 0.85}, .jitter = 0.05, .clearing = -0.6};
    default:
        return (Spread){.pitch = {1.35, 0.9}, .size = {0.8, 0.45}, .jitter = 0.6, .clearing = -0.7};
    }
}

// Its outer corners are left bare too, which rounds the patch.
static bool is_within(Box ground, Vec at, double inset) {
    double radius = fmin(2.2, fmin(ground.w, ground.h) / 2);
    Box core = box_grow(ground, -radius);
    Vec nearest = {CLAMP(at.x, core.x, core.x + core.w), CLAMP(at.y, core.y, core.y + core.h)};
    return vec_distance(at, nearest) <= radius - inset;
}

static void scatter(GArray *stamps, const Map *map, const Feature *patch,
                    const Obstacles *obstacles) {
    Spread spread = spread_of(patch->kind);
    Box ground = box_of_rect(patch->cells);
    Rect places = rect_grow(box_cells((Box){ground.x / spread.pitch.x, ground.y / spread.pitch.y,
                                            ground.w / spread.pitch.x, ground.h / spread.pitch.y}),
                            1);
    FOR_CELLS (place, places) {
        uint64_t variety = variety_at(patch->level, place);
        Vec at = {(place.x + (place.y & 1) / 2.0 + spread.jitter * (chance_of(variety, 90) - 0.5)) *
                      spread.pitch.x,
                  (place.y + spread.jitter * (chance_of(variety, 91) - 0.5)) * spread.pitch.y};
        if (!is_within(ground, at, 0.3 * spread.size.x) ||
            noise_at(patch->level, at, 1.9) < spread.clearing)
            continue;
        Stamp stamp =
            stamp_sample(patch->kind, graph_is_country(map->graph) ? country_bend(patch->level, at)
                                                                   : vec_snap(at));
        stamp.variety = variety;
        stamp.is_in_country = true;
        if (!obstacles_touch(obstacles,
                             box_around(stamp.centre, spread.size.x + 0.1, spread.size.y + 0.1)))
            g_array_append_val(stamps, stamp);
    }
}

static int compare_depths(const void *a, const void *b) {
    double one = ((const Stamp *)a)->centre.y;
    double other = ((const Stamp *)b)->centre.y;
    return (one > other) - (one < other);
}

GArray *scatter_terrain(const Map *map, int level, const Obstacles *obstacles) {
    GArray *stamps = ARRAY_OF(Stamp);
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == level && symbol_info(feature->kind)->is_terrain)
            scatter(stamps, map, feature, obstacles);
    g_array_sort(stamps, compare_depths);
    return stamps;
}
