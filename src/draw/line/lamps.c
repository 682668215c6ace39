#include "draw/line/lamps.h"

#include "draw/symbols/object.h"
#include "prop/catalogue.h"

// A lamp shines from the middle of its flames, or else of what glows in it.
static Lamp lamp_of(const Object *object) {
    const Prop *prop = object->prop;
    g_autoptr(GArray) solids = prop_solids(prop, object->size, object->variety, SEEN_FROM_ABOVE);
    Lamp lamp = {.at = object->centre, .colour = prop->light, .reach = prop->light_reach};
    FOR_EACH (const Solid, solid, solids)
        lamp.is_flame |= solid->material == MATERIAL_FLAME;
    Vec sum = {0};
    int count = 0;
    FOR_EACH (const Solid, solid, solids) {
        if (solid->material != (lamp.is_flame ? MATERIAL_FLAME : MATERIAL_GLOW))
            continue;
        sum = vec_towards(sum, solid->at, 1);
        count++;
    }
    lamp.at = vec_towards(lamp.at, vec_turn(sum, object->angle), object->scale / MAX(count, 1));
    return lamp;
}

GArray *lamps_of_plan(const Plan *plan) {
    GArray *lamps = ARRAY_OF(Lamp);
    FOR_EACH (const Object, object, plan->objects)
        if (object->prop->light_reach > 0 && !object->is_secret)
            g_array_append_vals(lamps, (Lamp[]){lamp_of(object)}, 1);
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        const Prop *prop = feature_prop(stamp->symbol, NULL);
        if (!prop || prop->light_reach <= 0 || stamp->way.secret)
            continue;
        Object object = {.prop = prop,
                         .centre = stamp->centre,
                         .angle = facing_angle(stamp->facing),
                         .size = prop->size,
                         .scale = 1};
        g_array_append_vals(lamps, (Lamp[]){lamp_of(&object)}, 1);
    }
    return lamps;
}
