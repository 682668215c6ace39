#include "draw/isometric/hangings.h"

#include "draw/isometric/standing_prop.h"
#include "draw/outline/obstacles.h"
#include "prop/catalogue.h"

static const double LOWEST_WALL = 1.45; // that anything new is hung on
static const double SCONCES_APART = 3.3;
static const double TALL_PROP = 0.75;

typedef struct {
    const WallSetting *setting;
    GArray *objects;
    GArray *homeless;   // of Object
    Obstacles *taken;   // by tall things and hangings
    Obstacles *lighted; // round each light
    const Prop *sconce; // or NULL
} Hanger;

static double wall_height_behind(const Object *object, const GArray *pieces) {
    Vec back = vec_towards(object->centre, vec_turn((Vec){0, -1}, object->angle),
                           object->size.y / 2 + WALL_GAP);
    double nearest = 0.5;
    double height = 0;
    FOR_EACH (const WallPiece, piece, pieces) {
        if (fabs(piece->line.from.x - back.x) > 5 || fabs(piece->line.from.y - back.y) > 5)
            continue;
        double distance = stroke_distance(piece->line, back);
        height = distance < nearest ? fmin(piece->heights[0], piece->heights[1]) : height;
        nearest = fmin(distance, nearest);
    }
    return height;
}

static void take_place(const Hanger *hanger, const Object *object) {
    if (object->prop->is_hung || object->prop->height > TALL_PROP)
        obstacles_add(hanger->taken, box_grow(object_box(object), object->prop->is_hung ? 0.3 : 0));
    if (object->prop->light_reach > 0 && object->prop->is_hung)
        obstacles_add(hanger->lighted,
                      box_around(object->centre, 2 * SCONCES_APART, 2 * SCONCES_APART));
}

static bool try_hanging(const Hanger *hanger, Object object, Vec at, Vec inward) {
    object.centre = vec_towards(at, inward, object.size.y / 2 + 0.03);
    object.angle = round(atan2(-inward.x, inward.y) * 180 / G_PI);
    if (obstacles_touch(hanger->taken, box_grow(object_box(&object), 0.15)) ||
        (object.prop->light_reach > 0 &&
         obstacles_touch(hanger->lighted, box_around(at, 0.1, 0.1))))
        return false;
    g_array_append_val(hanger->objects, object);
    take_place(hanger, &object);
    return true;
}

static void hang_at(const Hanger *hanger, const WallPiece *piece, Vec at) {
    Vec inward = outward_of((Stroke){piece->line.to, piece->line.from});
    double length = vec_distance(piece->line.from, piece->line.to);
    for (int i = 0; i < length_of(hanger->homeless); i++) {
        Object object = AT(hanger->homeless, Object, i);
        if (floor_at(hanger->setting->floors, object.centre) == piece->space &&
            object.size.x <= fmin(length, 1) + 0.35 && try_hanging(hanger, object, at, inward)) {
            g_array_remove_index(hanger->homeless, i);
            return;
        }
    }
    if (hanger->sconce && piece->section.walling == WALLING_MASONRY)
        try_hanging(hanger,
                    (Object){.prop = hanger->sconce, .size = hanger->sconce->size, .scale = 1}, at,
                    inward);
}

// Nothing hangs at a wall's broken end, or over a window or a culvert.
static void hang_along(const Hanger *hanger, const WallPiece *piece) {
    int places = MAX((int)lround(vec_distance(piece->line.from, piece->line.to)), 1);
    if (piece->window || piece->course != NONE || piece->space == NONE ||
        fmin(piece->heights[0], piece->heights[1]) < LOWEST_WALL)
        return;
    for (int turn = 0; turn < places; turn++) {
        int place = (turn + (places - 1) / 2) % places;
        if ((place > 0 || piece->next_heights[0] >= LOWEST_WALL) &&
            (place + 1 < places || piece->next_heights[1] >= LOWEST_WALL))
            hang_at(hanger, piece,
                    vec_between(piece->inner[0], piece->inner[1], (place + 0.5) / places));
    }
}

void hang_objects(GArray *objects, const GArray *pieces, const WallSetting *setting,
                  bool adds_sconces) {
    g_autoptr(GArray) homeless = ARRAY_OF(Object);
    g_autoptr(Obstacles) taken = obstacles_new(rect_grow(setting->plan->cells, 5));
    g_autoptr(Obstacles) lighted = obstacles_new(rect_grow(setting->plan->cells, 5));
    Hanger hanger = {
        setting,
        objects,
        homeless,
        taken,
        lighted,
        adds_sconces ? catalogue_find(catalogue_builtin(), SECTION_PROPS, "torch") : NULL};
    for (int i = length_of(objects) - 1; i >= 0; i--) {
        const Object *object = &AT(objects, Object, i);
        if (object->prop->is_hung &&
            wall_height_behind(object, pieces) < fmin(object->prop->height, 1.5) - 0.15) {
            g_array_append_vals(homeless, object, 1);
            g_array_remove_index(objects, i);
        } else {
            take_place(&hanger, object);
        }
    }
    FOR_EACH (const Stamp, stamp, setting->plan->stamps)
        if (stamp_is_on_wall(stamp) || (stamp->is_flight && stamp->leads_up))
            obstacles_add(taken, stamp_box(stamp));
    FOR_EACH (const WallPiece, piece, pieces)
        hang_along(&hanger, piece);
    // The key may speak of a feature, so one that has found no wall stands on the floor where it
    // was.
    FOR_EACH (Object, object, homeless) {
        object->height -= measure_prop(object).base;
        g_array_append_vals(objects, object, !object->is_dressing);
    }
}
