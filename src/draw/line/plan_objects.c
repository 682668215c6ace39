#include "draw/line/plan_objects.h"

#include "draw/line/country.h"
#include "draw/outline/noise.h"
#include "model/footing.h"
#include "prop/catalogue.h"

// A prop that is larger than its cells by more than this is shrunk into them.
static const double OVERHANG = 0.3;

// A hidden thing keeps its symbol where it has one, as the legend explains that. So does a landmark
// in open country, where an upright sign reads better than a roof.
bool feature_is_object(const Map *map, const Feature *feature, const Style *style) {
    if (feature->prop && !feature->prop->has_symbol)
        return true;
    return style->effects[EFFECT_OBJECTS] && !feature->secret &&
           !level_is_country(map->graph, feature->level) &&
           feature_prop(feature->kind, feature->prop);
}

// A feature that does not say how it sits fills its cells, as far as its prop can stretch.
static void fit_to_cells(Object *object, const Feature *feature) {
    const Prop *prop = object->prop;
    bool is_sideways = side_is_east_or_west(feature->facing);
    Vec room = {is_sideways ? feature->cells.h : feature->cells.w,
                is_sideways ? feature->cells.w : feature->cells.h};
    Size usual = prop_footprint(prop, SIDE_SOUTH);
    object->size =
        (Vec){prop->stretches[AXIS_X] ? fmax(prop->size.x + room.x - usual.w, 0.7 * room.x)
                                      : prop->size.x,
              prop->stretches[AXIS_Y] ? fmax(prop->size.y + room.y - usual.h, 0.7 * room.y)
                                      : prop->size.y};
    if (object->size.x > room.x + OVERHANG || object->size.y > room.y + OVERHANG)
        object->scale =
            fmin((room.x - WALL_GAP) / object->size.x, (room.y - WALL_GAP) / object->size.y);
    if (feature->offset.x == 0 && feature->offset.y == 0 && symbol_info(feature->kind)->is_shallow)
        object->centre = vec_move(object->centre, feature->facing,
                                  WALL_GAP - (room.y - object->size.y * object->scale) / 2);
}

static uint64_t variety_of(int level, Vec at) {
    return variety_at(level, (Point){(int)floor(8 * at.x + 0.01), (int)floor(8 * at.y + 0.01)});
}

static Object object_of_feature(const Feature *feature) {
    Vec middle = box_centre(box_of_rect(feature->cells));
    Object object = {.prop = feature_prop(feature->kind, feature->prop),
                     .centre = {middle.x + feature->offset.x, middle.y + feature->offset.y},
                     .angle = facing_angle(feature->facing) + feature->angle,
                     .size = feature->size,
                     .scale = 1,
                     .is_secret = feature->secret};
    if (object.size.x == 0)
        fit_to_cells(&object, feature);
    return object;
}

bool object_stands(const Object *object) {
    return !object->prop->is_underfoot || object->prop->is_hung || object->height > 0;
}

// Platforms lie beneath stains and rugs, and a chair is pushed under its table.
static int rank_of(const Object *object) {
    if (object->height > 0 || object->prop->is_hung)
        return 4;
    if (!object_stands(object))
        return object->is_dressing ? 1 : 0;
    return object->is_dressing ? 2 : 3;
}

GArray *objects_of_level(const Map *map, int level, const Grid *owners, const Style *style) {
    enum { RANKS = 5 };
    g_autoptr(GArray) found = ARRAY_OF(Object);
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == level && feature_is_object(map, feature, style))
            g_array_append_vals(found, (Object[]){object_of_feature(feature)}, 1);
    FOR_EACH (const Dressing, dressing, map->dressing)
        if (dressing->level == level && style->effects[EFFECT_OBJECTS])
            g_array_append_vals(found,
                                &(Object){.prop = dressing->prop,
                                          .centre = dressing->at,
                                          .angle = dressing->angle,
                                          .size = dressing_size(dressing),
                                          .scale = 1,
                                          .height = dressing->height,
                                          .is_dressing = true},
                                1);
    GArray *objects = ARRAY_OF(Object);
    for (int rank = 0; rank < RANKS; rank++) {
        for (int i = 0; i < length_of(found); i++) {
            Object object = AT(found, Object, i);
            if (rank_of(&object) != rank)
                continue;
            object.variety = variety_of(level, object.centre);
            object.is_foul = has_foul_water(map, owners, grid_get(owners, vec_cell(object.centre)));
            if (level_is_country(map->graph, level))
                object.centre = country_bend(level, object.centre);
            g_array_append_val(objects, object);
        }
    }
    return objects;
}

void objects_add_obstacles(const GArray *objects, Obstacles *obstacles) {
    static const double LARGE_ENOUGH_TO_WRITE_ON = 5.5;
    FOR_EACH (const Object, object, objects)
        if (!object->prop->is_underfoot ||
            fmin(object->size.x, object->size.y) < LARGE_ENOUGH_TO_WRITE_ON)
            obstacles_add(obstacles, box_grow(object_box(object), -0.03));
}

static bool is_in_sight(const Object *object, Box visible) {
    return box_overlaps(box_grow(object_box(object), 1), visible);
}

// Shadows fall on rugs and platforms, so those come first.
void objects_paint(const Pen *pen, const GArray *objects, Box visible) {
    bool has_tones = pen->style->effects[EFFECT_OBJECTS];
    Style foul = *pen->style;
    foul.colours[COLOUR_WATER] = foul.colours[COLOUR_SEWAGE];
    for (int is_standing = 0; is_standing < 2; is_standing++) {
        for (int i = 0; has_tones && i < length_of(objects); i++) {
            const Object *object = &AT(objects, Object, i);
            if (object_stands(object) == is_standing && is_in_sight(object, visible))
                object_add_shadow(pen, object);
        }
        if (cairo_has_current_point(pen->cr))
            fill_shadows(pen);
        FOR_EACH (const Object, object, objects)
            if (object_stands(object) == is_standing && is_in_sight(object, visible))
                (has_tones ? object_paint : object_paint_outline)(
                    object->is_foul ? &(Pen){pen->cr, &foul} : pen, object);
    }
}
