#include "draw/painted/settling.h"

#include "draw/brush/hue.h"
#include "draw/line/floor_patterns.h"
#include "draw/outline/ring_grid.h"

static const double LONGEST_HANGING = 2; // that is moved to follow a curve

void set_against(Object *object, const WallStretch *stretch, double along) {
    Vec foot = stretch_point(stretch, along, 0);
    object->centre = stretch_point(stretch, along,
                                   -(FACE_CELLS + object->scale * object->size.y / 2 +
                                     (object->prop->is_hung ? -0.01 : 0.06)));
    object->angle = round(atan2(foot.x - object->centre.x, object->centre.y - foot.y) * 180 / G_PI);
}

static bool is_on_square_wall(const Painting *painting, Vec at) {
    FOR_EACH (const WallStretch, stretch, painting->walls)
        if (box_overlaps(stretch->box, box_around(at, 0, 0)) && stretch_runs_along_grid(stretch) &&
            stroke_distance((Stroke){AT(stretch->points, Vec, 0), AT(stretch->points, Vec, 1)},
                            at) < 0.15)
            return true;
    return false;
}

// The furnisher hangs things on the edges of cells, which a curved wall does not follow.
static void seat_on_wall(const Painting *painting, const GPtrArray *curved, Object *object) {
    const WallStretch *nearest = NULL;
    double place = 0;
    double least = 0.95;
    Vec behind = vec_towards(object->centre, vec_turn((Vec){0, -1}, object->angle),
                             object->size.y / 2 + WALL_GAP);
    for (guint i = 0; i < curved->len; i++) {
        const WallStretch *stretch = curved->pdata[i];
        for (int step = 1; box_overlaps(stretch->box, box_around(behind, 0, 0)) &&
                           0.1 * step < stretch_length(stretch);
             step++) {
            double distance = vec_distance(behind, stretch_point(stretch, 0.1 * step, 0));
            if (distance >= least ||
                stretch->space != ring_grid_at(painting->floors, object->centre))
                continue;
            nearest = stretch;
            place = 0.1 * step;
            least = distance;
        }
    }
    if (!nearest || stretch_length(nearest) < object->size.x || is_on_square_wall(painting, behind))
        return;
    set_against(object, nearest,
                CLAMP(place, object->size.x / 2, stretch_length(nearest) - object->size.x / 2));
}

bool prop_is_let_in(const Prop *prop) {
    if (!prop_is_flat(prop) || fmin(prop->size.x, prop->size.y) < 0.3)
        return false;
    // The stains round it have no edge.
    FOR_EACH (const Solid, solid, prop->solids)
        if (!solid->is_edgeless)
            return solid->shape == SOLID_BOX &&
                   (solid->material == MATERIAL_SLATE || solid->material == MATERIAL_IRON ||
                    solid->material == MATERIAL_METAL);
    return false;
}

// Nobody sets a chair or a crate down quite square. What is large or built in stays as it is.
static void nudge(Object *object) {
    const Prop *prop = object->prop;
    double longest = fmax(object->size.x, object->size.y);
    Material material = AT(prop->solids, Solid, 0).material;
    bool is_loose = material == MATERIAL_WOOD || material == MATERIAL_TIMBER ||
                    material == MATERIAL_CLOTH || material == MATERIAL_STRAW;
    if (is_loose && !prop->is_hung && longest < 2 &&
        (!prop->stretches[AXIS_X] || prop_is_flat(prop)))
        object->angle += round(chance_between(object->variety, 90, -4, 4) / fmax(longest, 0.6));
}

// A cave has no squares to line things up by. What lies close together moves together.
static void scatter_in_caves(const Painting *painting, GArray *objects) {
    static const double MOST_SHIFT = 0.26;
    g_autoptr(GHashTable) caves = cave_rooms_new(painting->plan->floors);
    FOR_EACH (Object, object, objects) {
        int space = ring_grid_at(painting->floors, object->centre);
        Vec shift = {noise_at(1, object->centre, 1.3), noise_at(2, object->centre, 1.3)};
        bool stays_clear =
            ring_grid_at(painting->floors, vec_towards(object->centre, shift, 0.9)) == space;
        if (g_hash_table_contains(caves, GINT_TO_POINTER(space)) && stays_clear &&
            !object->prop->is_hung && fmax(object->size.x, object->size.y) < 1.2)
            object->centre = vec_towards(object->centre, shift, MOST_SHIFT);
    }
}

void settle_objects(const Painting *painting, GArray *objects) {
    scatter_in_caves(painting, objects);
    g_autoptr(GPtrArray) curved = g_ptr_array_new();
    FOR_EACH (WallStretch, stretch, painting->walls)
        if (stretch->space != NONE && !stretch_runs_along_grid(stretch))
            g_ptr_array_add(curved, stretch);
    FOR_EACH (Object, object, objects) {
        if (object->prop->is_hung && object->is_dressing && object->size.x < LONGEST_HANGING)
            seat_on_wall(painting, curved, object);
        else if (object->is_dressing && object->height == 0 && prop_is_let_in(object->prop))
            object->angle = 90 * round(object->angle / 90);
        else if (object->prop->solids->len)
            nudge(object);
    }
}
