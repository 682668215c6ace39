#include "draw/isometric/prop_staging.h"

#include "draw/isometric/hangings.h"
#include "draw/outline/obstacles.h"
#include "prop/catalogue.h"

static const double TALLEST_UNCUT = 0.8;
static const double CUT_HEIGHT = 0.6;
static const double SHRUNKEN_SCALE = 0.68;
static const double HIGHEST_PLATFORM = 0.42;
enum { FEWEST_CELLS_PER_PILLAR = 8 };

// A symbol of furniture, such as a hidden chest or another tool's statue, stands up as its prop.
static void add_props_of_stamps(const Plan *plan, GArray *objects) {
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        const Prop *prop = feature_prop(stamp->symbol, NULL);
        if (prop)
            g_array_append_vals(objects, (Object[]){object_of_stamp(stamp, prop)}, 1);
    }
}

static bool is_platform(const Object *object) {
    return object->prop->is_underfoot && !object->prop->is_hung && object->height == 0 &&
           object->prop->height <= HIGHEST_PLATFORM &&
           (object->prop->symbol == SYMBOL_DAIS || object->prop->symbol == SYMBOL_ROUND_DAIS ||
            fmin(object->size.x, object->size.y) > 1.4);
}

// What stands on a platform is raised by its height. Platforms come first among a plan's objects.
static void lift_onto_platforms(GArray *objects) {
    FOR_EACH (const Object, platform, objects) {
        if (!is_platform(platform) || prop_is_flat(platform->prop))
            continue;
        Box top = box_grow(object_box(platform), -0.15);
        FOR_EACH (Object, object, objects)
            if (object != platform && !object->prop->is_hung &&
                !(object < platform && object->prop->is_underfoot) &&
                box_overlaps(top, box_around(object->centre, 0.01, 0.01)))
                object->height += platform->prop->height * platform->scale;
    }
}

// A tree on the ground round a house is left out if it would stand before a floor.
static bool hides_house(const WallSetting *setting, const Object *object, const Bulk *bulk) {
    const FloorMap *floors = setting->floors;
    if (!setting->plan->scenery || floor_at(floors, object->centre) != NONE || bulk->top < 0.5)
        return false;
    double radius = 0.3 * object->size.x * object->scale;
    double reach = bulk->top * STEP_UP / (2 * STEP_DOWN) + 0.5 * radius;
    for (int hand = -1; hand <= 1; hand++)
        if (clearance_behind(floors, vec_towards(object->centre, (Vec){1, -1}, hand * radius),
                             reach) < reach)
            return true;
    return false;
}

// A cupboard, hearth or the like, which is a blank slab from behind.
static bool is_slab(const Object *object) {
    const Solid *first = &AT(object->prop->solids, Solid, 0);
    return object->size.x > 0.7 && (object->prop->symbol == SYMBOL_HEARTH ||
                                    (first->shape == SOLID_BOX && first->top > TALLEST_UNCUT));
}

// A tall thing is cut down with the wall, if it stands before a cramped room or shows only its
// back.
static bool must_be_cut(const WallSetting *setting, const Object *object, const Bulk *bulk) {
    const FloorMap *floors = setting->floors;
    int own = floor_at(floors, object->centre);
    Symbol symbol = object->prop->symbol;
    if (bulk->top <= TALLEST_UNCUT || own == NONE || symbol == SYMBOL_STATUE ||
        symbol == SYMBOL_PILLAR)
        return false;
    Vec back = vec_turn((Vec){0, -1}, object->angle);
    if (is_slab(object) && faces_viewer(back) &&
        floor_at(floors, vec_towards(object->centre, back, object->size.y / 2 + 0.3)) != own)
        return true;
    for (int i = 0; i < bulk->count; i++)
        if (hides_cramped_room(floors, vec_between(bulk->corners[i], object->centre, 0.3),
                               bulk->top - 0.2, own))
            return true;
    return false;
}

// Pillars that stand so close would hide their room between them.
static void thin_thickets_of_pillars(const WallSetting *setting, GArray *objects) {
    g_autofree int *counts = ints_new(space_count(setting->graph), 0);
    for (int is_thinning = 0; is_thinning < 2; is_thinning++) {
        FOR_EACH (Object, object, objects) {
            int space = floor_at(setting->floors, object->centre);
            if (object->prop->symbol != SYMBOL_PILLAR || space == NONE)
                continue;
            counts[space] += !is_thinning;
            if (is_thinning && counts[space] > 4 &&
                counts[space] * FEWEST_CELLS_PER_PILLAR >
                    space_cell_count(space_at(setting->graph, space)))
                object->scale *= SHRUNKEN_SCALE;
        }
    }
}

static bool stands_before(const Obstacles *landmarks, const Object *object) {
    for (int step = 1; step <= 3 && object->prop->height > TALLEST_UNCUT; step++)
        if (obstacles_touch(landmarks, box_around(vec_towards(object->centre, (Vec){-1, -1},
                                                              0.3 * step * object->prop->height),
                                                  0.3, 0.3)))
            return true;
    return false;
}

// Nothing tall may stand before what a GM looks for first. What a cut would spoil is made smaller.
static void cut_before_landmarks(const Plan *plan, GArray *objects) {
    g_autoptr(Obstacles) landmarks = obstacles_new(rect_grow(plan->cells, 4));
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp->symbol == SYMBOL_PERSON || stamp->is_flight || stamp->way.secret)
            obstacles_add(landmarks, stamp->is_flight ? stamp_box(stamp)
                                                      : box_around(stamp->centre, 0.4, 0.4));
    FOR_EACH (Object, object, objects) {
        if (!stands_before(landmarks, object))
            continue;
        Symbol symbol = object->prop->symbol;
        if (symbol == SYMBOL_PILLAR || is_slab(object))
            object->cut_at = CUT_HEIGHT;
        else if (symbol == SYMBOL_STATUE || symbol == SYMBOL_MUSHROOM || symbol == SYMBOL_TREE)
            object->scale *= SHRUNKEN_SCALE;
    }
}

GArray *stage_props(const WallSetting *setting, const GArray *pieces, bool adds_sconces) {
    g_autoptr(GArray) all = g_array_copy(setting->plan->objects);
    add_props_of_stamps(setting->plan, all);
    hang_objects(all, pieces, setting, adds_sconces);
    lift_onto_platforms(all);
    thin_thickets_of_pillars(setting, all);
    cut_before_landmarks(setting->plan, all);
    GArray *shown = ARRAY_OF(Object);
    FOR_EACH (Object, object, all) {
        Bulk bulk = measure_prop(object);
        if (must_be_cut(setting, object, &bulk))
            object->cut_at = CUT_HEIGHT;
        g_array_append_vals(shown, object, !hides_house(setting, object, &bulk));
    }
    return shown;
}

bool prop_lies_on_floor(const Object *object, const Bulk *bulk) {
    return (is_platform(object) && bulk->top <= HIGHEST_PLATFORM) ||
           (bulk->top - object->height < 0.06 && object->height <= HIGHEST_PLATFORM);
}
