#include "draw/painted/decorator.h"

#include "draw/brush/hue.h"
#include "draw/outline/ring_grid.h"

enum { SALT = 0xe8be };

double any_angle(uint64_t variety) {
    return floor(360 * chance_of(variety, 4));
}

Object extra_for(const Decorator *decorator, ExtraPlace place, uint64_t variety) {
    const Extras *extras = &decorator->painting->palette->extras[place];
    const Prop *prop =
        extras->count ? extras->props[(int)(extras->count * chance_of(variety, 0))] : NULL;
    return (Object){
        .prop = prop, .size = prop ? prop->size : (Vec){0}, .scale = 1, .is_dressing = true};
}

bool try_to_add(const Decorator *decorator, Object object, int space) {
    const Painting *painting = decorator->painting;
    Box box = object_box(&object);
    double clearance = !object.prop->is_hung ? -0.08 : painting->plan->hull ? 0.05 : 0.18;
    if (obstacles_touch(decorator->taken, box_grow(box, clearance)) ||
        ring_grid_at(painting->floors, object.centre) != space ||
        (!object.prop->is_hung && ring_grid_at(painting->courses, object.centre) != NONE))
        return false;
    object.variety = variety_of_place(SALT, object.centre);
    g_array_append_val(decorator->objects, object);
    obstacles_add(decorator->taken, box);
    return true;
}
