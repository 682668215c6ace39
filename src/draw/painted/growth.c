#include "draw/painted/growth.h"

#include "draw/brush/hue.h"
#include "draw/outline/ring_grid.h"

enum { SALT = 0xfe24, PROBES = 6 };

bool floor_is_wild(const Plan *plan, const PatternedFloor *floor) {
    return floor->flooring == FLOORING_EARTH && (floor->is_cave_room || floor->is_passage) &&
           !plan->masonry && !plan->landscape && !plan->hull;
}

// The noise is turned, or its patches would line up with the squares.
double lushness_at(const Painting *painting, Vec at) {
    return noise_at(painting->plan->level + SALT, vec_turn(at, 33), 2.7) +
           1.4 * MIN(painting->palette->damp, 0.5) - 0.62;
}

static bool has_floor_round(const Painting *painting, Vec at, double radius, int space) {
    for (int i = 0; i < PROBES; i++)
        if (ring_grid_at(painting->floors,
                         vec_towards(at, vec_at_angle(2 * G_PI * i / PROBES, 1), radius)) != space)
            return false;
    return true;
}

// Nothing grows half under the rock.
static bool plant(const Decorator *decorator, ExtraPlace place, Vec at, int space,
                  uint64_t variety) {
    Object extra = extra_for(decorator, place, variety);
    extra.centre = at;
    extra.scale = chance_between(variety, 2, 0.75, 1.2);
    // Its box would grow if it were askew, and keep its neighbours off.
    extra.angle = 90 * floor(any_angle(variety) / 90);
    return extra.prop &&
           has_floor_round(decorator->painting, at, 0.4 * extra.scale * extra.size.x, space) &&
           try_to_add(decorator, extra, space);
}

// They keep near the walls, so that the middle of a cave stays clear for play.
void grow_thickets(const Decorator *decorator, const PatternedFloor *floor) {
    enum { TRIES = 4 };
    const Painting *painting = decorator->painting;
    FOR_CELLS (cell, floor->bounds) {
        for (int i = 0; grid_get(floor->cells, cell) != NONE && i < TRIES; i++) {
            uint64_t variety = variety_within(variety_at(floor->level + SALT, cell), i);
            Vec at = {cell.x + chance_of(variety, 10), cell.y + chance_of(variety, 11)};
            if (lushness_at(painting, at) > chance_between(variety, 12, 0.1, 0.75) &&
                !has_floor_round(painting, at, floor->is_passage ? 0.6 : 1.25, floor->space))
                plant(decorator, EXTRA_THICKET, at, floor->space, variety);
        }
    }
}

// Goes along a shore, and after each thing that it plants leaves a gap of up to `gap` cells.
// `outward` is the least and the most by which things stand out from the water.
static void plant_along(const Decorator *decorator, const Ring *shore, ExtraPlace place,
                        Vec outward, double gap) {
    enum { SPAN = 3 };
    int count = length_of(shore->corners);
    double to_go = 0;
    for (int i = 0; i < count; i++) {
        Stroke edge = ring_edge(shore, i);
        to_go -= vec_distance(edge.from, edge.to);
        if (to_go > 0)
            continue;
        uint64_t variety = variety_of_place(SALT + (int)place, edge.from);
        Vec out = outward_of((Stroke){ring_edge(shore, (i + SPAN * count - SPAN) % count).from,
                                      ring_edge(shore, (i + SPAN) % count).from});
        Vec at = vec_towards(edge.from, out, chance_between(variety, 10, outward.x, outward.y));
        // Most gaps are short and a few are long, which makes clumps.
        to_go = plant(decorator, place, at, shore->space, variety)
                    ? 0.5 + gap * pow(chance_of(variety, 11), 2)
                    : 0.2;
    }
}

void grow_round_pool(const Decorator *decorator, const Pool *pool) {
    const Painting *painting = decorator->painting;
    double breadth = fmin(pool->box.w, pool->box.h);
    double dryness = 1 / fmax(painting->palette->damp, 0.05);
    bool is_wild = false;
    FOR_EACH (const PatternedFloor, floor, painting->plan->floors)
        is_wild |= floor->space == pool->space && floor_is_wild(painting->plan, floor);
    FOR_EACH (const Ring, shore, pool->shores) {
        if (is_wild && breadth >= 2)
            plant_along(decorator, shore, EXTRA_SHALLOWS, (Vec){-0.3, -0.28 * fmin(breadth, 4)},
                        12);
        if (breadth >= 2)
            plant_along(decorator, shore, EXTRA_POOL, (Vec){-0.5, -0.75},
                        (is_wild ? 2.6 : 6) * dryness);
        if (is_wild)
            plant_along(decorator, shore, EXTRA_SHORE, (Vec){0.12, 0.42}, 1.3 * dryness);
        // The shore strays from the wet cells, and what comes later must keep out of its bays.
        FOR_EACH (const Corner, corner, shore->corners)
            obstacles_add(decorator->taken, box_around(corner->at, 0.02, 0.02));
    }
}
