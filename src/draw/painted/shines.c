#include "draw/painted/shines.h"

#include "draw/line/floor_patterns.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/approaches.h"
#include "draw/symbols/object.h"

static bool lets_daylight_in(const Plan *plan, const Stamp *stamp) {
    return plan->masonry && !stamp->way.secret && plan->lighting == LIGHTING_DAY &&
           stamp->wall_reach != 0 &&
           (stamp->symbol == SYMBOL_WINDOW || stamp->symbol == SYMBOL_ARROW_SLIT ||
            stamp->symbol == SYMBOL_OPEN || stamp->symbol == SYMBOL_ARCH);
}

GArray *shines_of_plan(const Plan *plan, const PaintPalette *palette) {
    GArray *shines = ARRAY_OF(Shine);
    g_autoptr(GArray) lamps =
        plan->lighting == LIGHTING_NONE ? ARRAY_OF(Lamp) : lamps_of_plan(plan);
    FOR_EACH (const Lamp, lamp, lamps) {
        double strength =
            palette->lamps * CLAMP(0.3 * lamp->reach - 0.1, 0.3, 1.3) * (lamp->is_flame ? 1 : 0.85);
        g_array_append_vals(
            shines,
            &(Shine){*lamp, plan->lighting == LIGHTING_DAY ? 0.75 * strength : strength, false}, 1);
    }
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        if (!lets_daylight_in(plan, stamp))
            continue;
        Lamp sky = {.at = vec_move(stamp->centre, stamp->facing, copysign(0.85, stamp->wall_reach)),
                    .colour = palette->paints[PAINT_DAYLIGHT].colours[0],
                    .reach = stamp->symbol == SYMBOL_ARROW_SLIT ? 2.6 : 4.4};
        g_array_append_vals(shines, &(Shine){sky, 0.62, true}, 1);
    }
    return shines;
}

void light_approaches(const Painting *painting, GArray *shines) {
    static const double PITCH = 2.3;
    FOR_EACH (const Approach, approach, painting->approaches) {
        bool is_cleft = approach->kind == APPROACH_CLEFT;
        int count = is_cleft ? (int)(approach->length / PITCH) : 1;
        for (int i = 0; painting->plan->lighting != LIGHTING_NONE && i < count; i++) {
            Lamp sky = {.at = approach_middle(approach,
                                              is_cleft ? 0.9 + PITCH * i : approach->length - 0.2),
                        .colour = painting->palette->paints[PAINT_DAYLIGHT].colours[0],
                        .reach = 3.4 + approach->width / 2};
            g_array_append_vals(shines, &(Shine){sky, is_cleft ? 0.45 : 0.8, true}, 1);
        }
    }
}

static void add_gleams(const Painting *painting, const Object *object, GArray *gleams) {
    static const double SHORTEST = 0.1, LONGEST = 0.9;
    const Paint *glow = &painting->palette->paints[PAINT_OF_MATERIAL + MATERIAL_GLOW];
    g_autoptr(GArray) solids = object_solids(object, MEDIUM_PAINT);
    FOR_EACH (const Solid, solid, solids) {
        double length = object->scale * fmax(solid->size.x, solid->size.y);
        if (solid->material != MATERIAL_GLOW || solid->shape > SOLID_ROCK || length < SHORTEST ||
            length > LONGEST)
            continue;
        Lamp gleam = {
            .at = vec_towards(object->centre, vec_turn(solid->at, object->angle), object->scale),
            .colour = object->prop->light_reach > 0 ? object->prop->light : glow->colours[0],
            .reach = 0.12 + 0.6 * length};
        g_array_append_val(gleams, gleam);
    }
}

GArray *gleams_of_painting(const Painting *painting) {
    const Plan *plan = painting->plan;
    const GArray *lists[] = {plan->objects, painting->doors};
    GArray *gleams = ARRAY_OF(Lamp);
    for (int i = 0; plan->hull && plan->lighting != LIGHTING_NONE && i < COUNT_OF(lists); i++)
        FOR_EACH (const Object, object, lists[i])
            if (!object->is_secret)
                add_gleams(painting, object, gleams);
    return gleams;
}

// Where a space would be lit from: its largest thing, or else the middle of a large room.
typedef struct {
    Vec at;
    double breadth, area; // both are 0 if it has no such place
    bool is_lit;
} Centrepiece;

static void find_centrepieces(const Painting *painting, GArray *by_space) {
    static const double SMALLEST_AREA = 1.6;
    enum { NARROWEST_ROOM = 6 };
    FOR_EACH (const PatternedFloor, floor, painting->plan->floors) {
        Vec middle = box_centre(box_of_rect(floor->bounds));
        int breadth = MIN(floor->bounds.w, floor->bounds.h);
        g_array_set_size(by_space, MAX(length_of(by_space), floor->space + 1));
        if (breadth >= NARROWEST_ROOM && ring_grid_at(painting->floors, middle) == floor->space)
            AT(by_space, Centrepiece, floor->space) =
                (Centrepiece){.at = middle, .breadth = breadth / 2.0, .area = breadth / 2.0};
    }
    FOR_EACH (const Object, object, painting->plan->objects) {
        int space = ring_grid_at(painting->floors, object->centre);
        double area = object->size.x * object->size.y;
        if (space != NONE && space < length_of(by_space) && !object->is_secret &&
            area > fmax(AT(by_space, Centrepiece, space).area, SMALLEST_AREA))
            AT(by_space, Centrepiece, space) =
                (Centrepiece){.at = object->centre,
                              .breadth = fmax(object->size.x, object->size.y),
                              .area = area};
    }
}

void light_centrepieces(const Painting *painting, GArray *shines) {
    g_autoptr(GArray) by_space = ARRAY_OF(Centrepiece);
    if (painting->plan->lighting != LIGHTING_NONE)
        find_centrepieces(painting, by_space);
    FOR_EACH (const Shine, shine, shines) {
        int space = ring_grid_at(painting->floors, shine->lamp.at);
        if (space != NONE && space < length_of(by_space))
            AT(by_space, Centrepiece, space).is_lit |=
                vec_distance(AT(by_space, Centrepiece, space).at, shine->lamp.at) <
                0.55 * shine->lamp.reach;
    }
    FOR_EACH (const Centrepiece, piece, by_space) {
        Lamp glow = {.at = piece->at,
                     .colour = painting->palette->paints[PAINT_DAYLIGHT].colours[0],
                     .reach = fmin(3 + 0.6 * piece->breadth, 7)};
        if (piece->area > 0 && !piece->is_lit)
            g_array_append_vals(shines, &(Shine){glow, 0.45, true}, 1);
    }
}
