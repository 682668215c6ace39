#include "draw/painted/embellish.h"

#include "draw/brush/hue.h"
#include "draw/course/course_figure.h"
#include "draw/line/floor_patterns.h"
#include "draw/line/gulfs.h"
#include "draw/line/lamps.h"
#include "draw/outline/obstacles.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/decorator.h"
#include "draw/painted/growth.h"
#include "draw/painted/settling.h"
#include "draw/painted/shores.h"
#include "draw/painted/stretches.h"
#include "draw/symbols/object.h"
#include "draw/symbols/water.h"
#include "model/secrets.h"
#include "model/storeys.h"

// A place is dark if no lamp is nearer than this share of its reach.
static const double LIT_SHARE = 1.12;
static const double SMALL_LAMP_REACH = 3; // a candle on a table does not light its room
enum { SALT = 0xe8be };

static bool is_dark(const GArray *lamps, Vec at) {
    FOR_EACH (const Lamp, lamp, lamps)
        if (vec_distance(lamp->at, at) <
            (lamp->reach < SMALL_LAMP_REACH ? 0.6 : LIT_SHARE) * lamp->reach)
            return false;
    return true;
}

static ExtraPlace place_of_light(const Plan *plan, const WallStretch *stretch) {
    if (plan->hull)
        return EXTRA_DECK_LIGHT;
    return stretch->build.fabric == FABRIC_ROCK ? EXTRA_CAVE_LIGHT
           : plan->masonry                      ? EXTRA_HOUSE_LIGHT
                                                : EXTRA_WALL_LIGHT;
}

// From the middle of the stretch towards its ends, so that a short wall has its light in the
// middle. A space's lights are all of one kind.
static void light_stretch(const Decorator *decorator, const WallStretch *stretch) {
    ExtraPlace place = place_of_light(decorator->painting->plan, stretch);
    GArray *lamps = decorator->lamps->pdata[stretch->space];
    double length = stretch_length(stretch);
    for (int step = 0; step < 2 * (int)(length + 0.1); step++) {
        Object light = extra_for(decorator, place, decorator->painting->varieties[stretch->space]);
        if (!light.prop)
            return;
        int from_middle = (step % 2 ? -1 : 1) * (step / 2);
        set_against(&light, stretch, (length + from_middle) / 2);
        if (is_dark(lamps, light.centre) && try_to_add(decorator, light, stretch->space))
            g_array_append_vals(
                lamps,
                &(Lamp){.at = light.centre,
                        .reach = fmax(light.prop->light_reach, SMALL_LAMP_REACH + 0.4)},
                1);
    }
}

// `share` of its cells get one.
static void strew_along(const Decorator *decorator, const WallStretch *stretch, ExtraPlace place,
                        double share) {
    for (int step = 1; step < stretch_length(stretch); step++) {
        uint64_t variety = variety_within(stretch->variety + SALT, step);
        // Each space has one kind more than any other.
        Object extra =
            extra_for(decorator, place,
                      chance_of(variety, 5) < 0.45 ? ~decorator->painting->varieties[stretch->space]
                                                   : variety);
        if (!extra.prop || chance_of(variety, 1) > share)
            continue;
        extra.scale = chance_between(variety, 2, 0.7, place == EXTRA_PASSAGE ? 0.9 : 1.15);
        set_against(&extra, stretch, step - chance_of(variety, 3));
        if (!extra.prop->is_hung && !prop_is_let_in(extra.prop))
            extra.angle = any_angle(variety);
        try_to_add(decorator, extra, stretch->space);
    }
}

// In drifts, so that a great floor is not swept clean.
static void litter_hall(const Decorator *decorator, const PatternedFloor *floor) {
    enum { SMALLEST_HALL = 30 };
    Rect inner = rect_grow(floor->bounds, -1);
    if (floor->is_cave_room || floor->bounds.w * floor->bounds.h < SMALLEST_HALL ||
        floor->flooring == FLOORING_BOARDS)
        return;
    FOR_CELLS (cell, inner) {
        uint64_t variety = variety_at(floor->level + SALT, cell);
        Object litter = extra_for(decorator, EXTRA_HALL, variety);
        litter.centre = (Vec){cell.x + chance_of(variety, 1), cell.y + chance_of(variety, 2)};
        litter.angle = any_angle(variety);
        if (litter.prop && prop_is_let_in(litter.prop)) {
            litter.centre = (Vec){cell.x + 0.5, cell.y + 0.5};
            litter.angle = 90 * round(litter.angle / 90);
        }
        if (litter.prop && chance_of(variety, 3) < 0.3 * decorator->painting->palette->wear *
                                                       (0.25 + noise_at(SALT, litter.centre, 3.1)))
            try_to_add(decorator, litter, floor->space);
    }
}

// The prop's back left corner goes into the room's.
static void fill_corner(const Decorator *decorator, const WallStretch *stretch) {
    Vec own = stretch_end_normal(stretch, 0);
    Vec other = stretch->adjoining[0];
    Object web = extra_for(decorator, EXTRA_CORNER, stretch->variety);
    if (!web.prop || other.x * own.y - other.y * own.x < 0.99 ||
        chance_of(stretch->variety, 1) > 0.3 * decorator->painting->palette->wear)
        return;
    web.scale = chance_between(stretch->variety, 2, 0.65, 1);
    web.centre = vec_towards(
        vec_towards(AT(stretch->points, Vec, 0), own, -FACE_CELLS - web.scale * web.size.y / 2),
        other, -FACE_CELLS - web.scale * web.size.x / 2);
    web.angle = round(atan2(own.x, -own.y) * 180 / G_PI);
    if (stretch_length(stretch) > 1.5)
        try_to_add(decorator, web, stretch->space);
}

static void dress_room_wall(const Decorator *decorator, const WallStretch *stretch) {
    if (!decorator->painting->plan->hull)
        fill_corner(decorator, stretch);
    double length = stretch_length(stretch);
    for (int step = 0; step < (int)length; step++) {
        uint64_t variety = variety_within(stretch->variety - SALT, step);
        Object extra = extra_for(decorator, EXTRA_ROOM_WALL, variety);
        double along = length * (step + 0.5) / (int)length;
        if (!extra.prop || chance_of(variety, 1) > 0.7 ||
            fmin(along, length - along) < extra.size.x / 2 + 0.15)
            continue;
        set_against(&extra, stretch, along);
        try_to_add(decorator, extra, stretch->space);
    }
}

// What drifts in a basin gathers near its rim.
static void float_in_basin(const Decorator *decorator, Rect basin) {
    Box box = box_of_rect(basin);
    double radius = fmin(box.w, box.h) / 2;
    Vec straight = {box.w / 2 - radius, box.h / 2 - radius};
    for (int i = 0; i < basin.w * basin.h / 3; i++) {
        uint64_t variety = variety_within(variety_of_place(SALT, box_centre(box)), i);
        Object thing = extra_for(decorator, EXTRA_BASIN, variety);
        Vec way = vec_at_angle(2 * G_PI * chance_of(variety, 1), 1);
        thing.centre =
            vec_towards((Vec){box_centre(box).x + copysign(straight.x, way.x),
                              box_centre(box).y + copysign(straight.y, way.y)},
                        way, (radius - 0.75) * (1 - 0.8 * pow(chance_of(variety, 2), 3)));
        thing.angle = any_angle(variety);
        if (thing.prop && noise_at(SALT, thing.centre, 2.3) > -0.3)
            try_to_add(decorator, thing,
                       ring_grid_at(decorator->painting->floors, box_centre(box)));
    }
}

static bool is_near_channel(const Plan *plan, Vec at, double distance) {
    FOR_EACH (const CourseFigure, course, plan->courses)
        FOR_EACH (const Ribbon, ribbon, course->ribbons)
            for (int i = 1; course->kind == COURSE_CHANNEL && i < length_of(ribbon->ribs); i++)
                if (stroke_distance(
                        (Stroke){ribbon_rib(ribbon, i - 1)->at, ribbon_rib(ribbon, i)->at}, at) <
                    distance)
                    return true;
    return false;
}

// With its back to the kerb: on a long side if one is free, and else anywhere round the ends.
static void moor_in_basin(const Decorator *decorator, Rect basin) {
    static const double TURNS[] = {0, 180, 90, 270, 45, 225, 135, 315};
    Box box = box_of_rect(basin);
    uint64_t variety = variety_of_place(SALT, box_centre(box));
    Object boat = extra_for(decorator, EXTRA_MOORING, variety);
    double radius = fmin(box.w, box.h) / 2;
    for (int i = 0; boat.prop && radius >= boat.size.y && i < COUNT_OF(TURNS); i++) {
        boat.angle = TURNS[i] + (box.w < box.h ? 90 : 0) + (chance_of(variety, 1) < 0.5 ? 180 : 0);
        Vec back = vec_turn((Vec){0, -1}, boat.angle);
        Vec pivot = {box_centre(box).x + round(back.x) * (box.w / 2 - radius),
                     box_centre(box).y + round(back.y) * (box.h / 2 - radius)};
        boat.centre = vec_towards(pivot, back, radius - boat.size.y / 2 + 0.2);
        // A jetty does not stand across the mouth of a channel.
        if (is_near_channel(decorator->painting->plan, vec_towards(pivot, back, radius),
                            boat.size.x / 2))
            continue;
        if (try_to_add(decorator, boat, ring_grid_at(decorator->painting->floors, box_centre(box))))
            return;
    }
}

static void keep_to_dry_floor(const Decorator *decorator, const Map *map) {
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == decorator->painting->plan->level &&
            (feature->kind == SYMBOL_WATER || feature_is_in_gulf(feature)) && !feature->secret)
            obstacles_add(decorator->taken, box_of_rect(feature->cells));
}

// Only what is in plain sight is in the way, so that the GM's picture is like the table's.
// Nor is furniture that is lower than `lowest`.
static Obstacles *find_taken(const Plan *plan, double lowest) {
    Obstacles *taken = obstacles_new(rect_grow(plan->cells, 5));
    FOR_EACH (const Object, object, plan->objects)
        if (!object->is_secret && (!prop_is_flat(object->prop) || object->is_dressing) &&
            (object->prop->is_hung || object->prop->height >= lowest))
            obstacles_add(taken, object_box(object));
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        bool is_unseen = stamp->way.secret || stamp->symbol == SYMBOL_PERSON ||
                         stamp->symbol == SYMBOL_CONCEALED ||
                         feature_is_concealed(&(Feature){.kind = stamp->symbol});
        Stamp plain = {.symbol = stamp->symbol,
                       .centre = stamp->centre,
                       .facing = stamp->facing,
                       .width = stamp->width,
                       .depth = stamp->depth,
                       .is_slanted = stamp->is_slanted};
        if (!is_unseen && !stamp_is_ground(stamp))
            obstacles_add(taken, stamp_box(&plain));
    }
    FOR_EACH (const CourseFigure, course, plan->courses)
        FOR_EACH (const Bridge, bridge, course->bridges)
            obstacles_add(taken, box_grow(bridge_deck(*bridge, course->kind), 0.3));
    return taken;
}

// A room whose walls are lined with furniture would stay dark, so its lights hang over what is low.
static void light_over_furniture(Decorator decorator) {
    static const double LAMP_HEIGHT = 0.75;
    const Painting *painting = decorator.painting;
    if (painting->plan->masonry || painting->plan->hull)
        return;
    g_autoptr(Obstacles) tall = find_taken(painting->plan, LAMP_HEIGHT);
    Obstacles *taken = decorator.taken;
    int first = length_of(decorator.objects);
    decorator.taken = tall;
    FOR_EACH (const WallStretch, stretch, painting->walls)
        if (stretch->space != NONE && stretch->build.fabric == FABRIC_MASONRY)
            light_stretch(&decorator, stretch);
    for (int i = first; i < length_of(decorator.objects); i++)
        obstacles_add(taken, object_box(&AT(decorator.objects, Object, i)));
}

void embellish(const Painting *painting, const Map *map, GArray *objects) {
    const Plan *plan = painting->plan;
    const Graph *graph = map->graph;

    g_autoptr(Obstacles) taken = find_taken(plan, 0);
    g_autoptr(GPtrArray) by_space = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < space_count(graph); i++)
        g_ptr_array_add(by_space, ARRAY_OF(Lamp));
    g_autoptr(GArray) lamps = lamps_of_plan(plan);
    FOR_EACH (const Lamp, lamp, lamps)
        if (ring_grid_at(painting->floors, lamp->at) != NONE)
            g_array_append_val(by_space->pdata[ring_grid_at(painting->floors, lamp->at)], *lamp);
    Decorator decorator = {painting, objects, taken, by_space};
    FOR_EACH (const Pool, pool, plan->pools)
        if (!plan->hull && !plan->landscape && !pool_is_built(plan, pool))
            grow_round_pool(&decorator, pool);
        else if (pool->is_foul)
            float_in_basin(&decorator, box_cells(pool->box));
    FOR_EACH (const CourseFigure, course, plan->courses)
        FOR_EACH (const Rect, basin, course->basins) {
            moor_in_basin(&decorator, *basin);
            float_in_basin(&decorator, *basin);
        }
    keep_to_dry_floor(&decorator, map);
    FOR_EACH (const WallStretch, stretch, painting->walls)
        if (stretch->space != NONE && (!plan->masonry || space_is_roofed(graph, stretch->space)))
            light_stretch(&decorator, stretch);
    light_over_furniture(decorator);
    // A lamp may hang over a grating, but nothing lies on one.
    courses_add_obstacles(plan->courses, taken);

    FOR_EACH (const PatternedFloor, floor, plan->floors)
        if (floor_is_wild(plan, floor))
            grow_thickets(&decorator, floor);
    FOR_EACH (const WallStretch, stretch, painting->walls) {
        if (stretch->space == NONE || plan->masonry)
            continue;
        if (stretch->build.fabric == FABRIC_ROCK)
            strew_along(&decorator, stretch, EXTRA_CAVE_EDGE, 0.42);
        else if (space_at(graph, stretch->space)->identity.kind == SPACE_PASSAGE)
            strew_along(&decorator, stretch, EXTRA_PASSAGE, 0.2);
        else
            dress_room_wall(&decorator, stretch);
    }
    FOR_EACH (const Object, fixture, painting->fixtures)
        if (fixture->is_dressing)
            obstacles_add(taken, object_box(fixture));
    FOR_EACH (const PatternedFloor, floor, plan->floors)
        if (!plan->masonry)
            litter_hall(&decorator, floor);
}
