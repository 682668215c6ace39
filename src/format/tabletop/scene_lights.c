#include "format/tabletop/scene_lights.h"

// A tabletop casts shadows from each light anew whenever a door moves, so a table of candles should
// be one light. In cells:
static const double SMALL_REACH = 3.3;
static const double NEAR = 1.5;
// Dark enough for lamps to tell, and light enough to read the map by.
static const double DARKNESS_BY_LAMPS = 0.5;
// Where there is light already, a lamp only tints it.
static const double FAINT = 0.25;

typedef struct {
    Lamp lamp;
    int space; // or NONE
} PlacedLamp;

// By space, and then the strongest first.
static int compare_lamps(const void *a, const void *b) {
    const PlacedLamp *one = a;
    const PlacedLamp *other = b;
    if (one->space != other->space)
        return one->space - other->space;
    return (one->lamp.reach < other->lamp.reach) - (one->lamp.reach > other->lamp.reach);
}

// The stronger lamp stays where it is, and reaches as far as the two did.
static bool absorb(Lamp *stronger, const Lamp *lamp) {
    double distance = vec_distance(stronger->at, lamp->at);
    if (lamp->reach > SMALL_REACH || distance > NEAR || lamp->is_flame != stronger->is_flame ||
        (!lamp->is_flame && !colour_equal(lamp->colour, stronger->colour)))
        return false;
    stronger->reach = fmax(stronger->reach, distance + lamp->reach);
    return true;
}

// Only lamps of one space are merged, as a wall may stand between others.
static GArray *merged_lamps(const Map *map, const Plan *plan) {
    g_autoptr(Grid) owners = map_owners(map, plan->level, 0);
    g_autoptr(GArray) all = lamps_of_plan(plan);
    g_autoptr(GArray) order = ARRAY_OF(PlacedLamp);
    FOR_EACH (const Lamp, lamp, all)
        g_array_append_vals(order, &(PlacedLamp){*lamp, grid_get(owners, vec_cell(lamp->at))}, 1);
    g_array_sort(order, compare_lamps);
    GArray *lamps = ARRAY_OF(Lamp);
    int space = NONE;
    int first_of_space = 0;
    FOR_EACH (const PlacedLamp, placed, order) {
        if (placed->space != space)
            first_of_space = length_of(lamps);
        space = placed->space;
        bool is_merged = false;
        for (int i = first_of_space; !is_merged && i < length_of(lamps); i++)
            is_merged = absorb(&AT(lamps, Lamp, i), &placed->lamp);
        if (!is_merged)
            g_array_append_val(lamps, placed->lamp);
    }
    return lamps;
}

SceneLights scene_lights_new(const Map *map, const Plan *plan, const Style *style) {
    bool is_baked = style->effects[EFFECT_PAINTED] && plan->lighting != LIGHTING_NONE;
    bool is_day = plan->lighting == LIGHTING_NONE ? plan->masonry || plan->landscape
                                                  : plan->lighting == LIGHTING_DAY;
    return (SceneLights){.lamps = merged_lamps(map, plan),
                         .is_baked = is_baked,
                         .is_day = is_day,
                         .darkness = is_baked || is_day ? 0 : DARKNESS_BY_LAMPS,
                         .strength = is_baked || is_day ? FAINT : 1};
}

void scene_lights_clear(SceneLights *lights) {
    g_array_unref(lights->lamps);
}
