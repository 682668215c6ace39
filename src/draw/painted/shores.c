#include "draw/painted/shores.h"

#include "draw/outline/noise.h"
#include "draw/symbols/object.h"

static const double STEP_CELLS = 0.1;
enum { SALT = 0xc0fe };

bool pool_is_built(const Plan *plan, const Pool *pool) {
    FOR_EACH (const Object, object, plan->objects) {
        Box box = object_box(object);
        if (!object->is_secret && vec_distance(object->centre, box_centre(pool->box)) < 0.8 &&
            box.w > pool->box.w - 1.1 && box.h > pool->box.h - 1.1 && object->prop->is_underfoot)
            return true;
    }
    return false;
}

static GArray *even_points(const Ring *shore) {
    GArray *points = ARRAY_OF(Vec);
    for (int i = 0; i < length_of(shore->corners); i++) {
        Stroke edge = ring_edge(shore, i);
        int steps = (int)ceil(vec_distance(edge.from, edge.to) / STEP_CELLS);
        for (int step = 0; step < steps; step++)
            g_array_append_vals(points,
                                (Vec[]){vec_between(edge.from, edge.to, (double)step / steps)}, 1);
    }
    return points;
}

// Each point is first the mean of its neighbours, which rounds the corners.
static void roughen_shore(Ring *shore, double depth) {
    g_autoptr(GArray) points = even_points(shore);
    int count = length_of(points);
    int reach = MIN(count / 9, 15);
    g_array_set_size(shore->corners, 0);
    for (int i = 0; i < count; i++) {
        Vec at = {0};
        for (int j = -reach; j <= reach; j++)
            at = vec_towards(at, AT(points, Vec, (i + j + count) % count), 1.0 / (2 * reach + 1));
        Vec shift = {noise_at(SALT, at, 1.25) + 0.14 * noise_at(SALT + 2, at, 0.37),
                     noise_at(SALT + 1, at, 1.25) + 0.14 * noise_at(SALT + 3, at, 0.37)};
        // Bays and spits, which a shift alone does not give.
        Vec out = outward_of((Stroke){AT(points, Vec, (i + count - reach - 1) % count),
                                      AT(points, Vec, (i + reach + 1) % count)});
        // That noise is turned, or it would square the shore again.
        double bay = 0.25 + 0.85 * sin(2.4 * noise_at(SALT + 4, vec_turn(at, 33), 1.15));
        at = vec_towards(vec_towards(at, shift, 0.5 * depth), out, 0.85 * depth * bay);
        g_array_append_vals(shore->corners, &(Corner){.at = at}, 1);
    }
    shore->box = box_grow(shore->box, 1);
}

void roughen_shores(const Plan *plan) {
    FOR_EACH (const Pool, pool, plan->pools)
        FOR_EACH (Ring, shore, pool->shores)
            if (!pool_is_built(plan, pool))
                roughen_shore(shore, fmin(0.16 * fmin(pool->box.w, pool->box.h), 0.5));
}
