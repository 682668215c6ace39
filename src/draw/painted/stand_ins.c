#include "draw/painted/stand_ins.h"

#include "draw/course/course_figure.h"
#include "draw/painted/stretches.h"
#include "draw/symbols/object.h"
#include "prop/catalogue.h"

// The style's prop for a symbol or a fitting, or NULL.
static const Prop *fixture_named(const Painting *painting, const char *name) {
    const Catalogue *catalogue = catalogue_in(painting->style->props);
    g_autofree char *of_deck = g_strconcat("deck-", name, NULL);
    g_autofree char *usual = g_strconcat("painted-", name, NULL);
    const Prop *prop =
        painting->plan->hull ? catalogue_find(catalogue, SECTION_PROPS, of_deck) : NULL;
    return prop ? prop : catalogue_find(catalogue, SECTION_PROPS, usual);
}

static bool spans_channel(const Plan *plan, const Stamp *door) {
    FOR_EACH (const CourseFigure, course, plan->courses)
        FOR_EACH (const Ribbon, ribbon, course->ribbons)
            for (int i = 1; course->kind == COURSE_CHANNEL && i < length_of(ribbon->ribs); i++)
                if (stroke_distance(
                        (Stroke){ribbon_rib(ribbon, i - 1)->at, ribbon_rib(ribbon, i)->at},
                        door->centre) < door->width / 2)
                    return true;
    return false;
}

static const Prop *fixture_for(const Painting *painting, const Stamp *stamp) {
    if (stamp->is_on_porch && stamp->symbol == SYMBOL_OPEN && !stamp->way.secret)
        return fixture_named(painting, "porch-step");
    if (stamp->way.secret || stamp_is_ground(stamp) || stamp->is_jambs ||
        (stamp->is_in_gulf && stamp->symbol == SYMBOL_GULF))
        return NULL;
    Symbol symbol = stamp->symbol == SYMBOL_FALSE_DOOR ? SYMBOL_DOOR : stamp->symbol;
    if ((symbol == SYMBOL_DOOR || symbol == SYMBOL_DOUBLE_DOOR) && !painting->plan->hull &&
        spans_channel(painting->plan, stamp))
        return fixture_named(painting, "water-gate");
    const Prop *prop =
        fixture_named(painting, symbol == SYMBOL_LADDER && stamp->leads_down ? "ladder-down"
                                                                             : symbol_name(symbol));
    return prop ? prop : feature_prop(symbol, NULL);
}

bool stamp_is_painted(const Painting *painting, const Stamp *stamp) {
    static const Symbol BUILT_IN[] = {SYMBOL_STAIRS, SYMBOL_SPIRAL, SYMBOL_ARCH, SYMBOL_WALL,
                                      SYMBOL_BRIDGE, SYMBOL_FORD,   SYMBOL_OPEN};
    if (stamp_is_ground(stamp) || (stamp->is_in_gulf && stamp->symbol == SYMBOL_GULF))
        return true;
    if (stamp->way.secret || way_needs_door(stamp->way) || stamp->way.one_way ||
        stamp->symbol == SYMBOL_FALSE_DOOR || stamp->symbol == SYMBOL_UNDERPASS)
        return false;
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
        if (stamp->symbol == BUILT_IN[i])
            return true;
    return fixture_for(painting, stamp) != NULL;
}

// What cannot stretch to its stamp's cells grows or shrinks as a whole.
static Object object_of_stamp(const Prop *prop, const Stamp *stamp) {
    bool is_on_wall = stamp_is_on_wall(stamp);
    Size usual = prop_footprint(prop, SIDE_SOUTH);
    Object object = {
        .prop = prop,
        .centre = vec_move(stamp->centre, stamp->facing, stamp->wall_reach / 2),
        .angle = facing_angle(stamp->facing) + (stamp->is_slanted ? 45 : stamp->lean * 180 / G_PI),
        .size = {prop->size.x + (prop->stretches[AXIS_X] ? stamp->width - usual.w : 0),
                 prop->size.y +
                     (prop->stretches[AXIS_Y] && !is_on_wall ? stamp->depth - usual.h : 0)},
        .scale = 1,
        .variety = stamp->variety};
    object.size = (Vec){fmax(object.size.x, 0.2), fmax(object.size.y, 0.05)};
    if (!is_on_wall && !prop->stretches[AXIS_X] && !prop->stretches[AXIS_Y])
        object.scale = fmax(fmin(stamp->width / usual.w, stamp->depth / usual.h), 0.5);
    return object;
}

static void add_hull_fittings(const Painting *painting, const Hull *hull) {
    FOR_EACH (const Fitting, fitting, hull->fittings) {
        const Prop *prop =
            fixture_named(painting, fitting->kind == FITTING_DISH ? "dish" : "solar-wing");
        if (prop)
            g_array_append_vals(
                painting->fixtures,
                &(Object){.prop = prop,
                          .centre = vec_move(fitting->foot, fitting->facing, prop->size.y / 2),
                          .angle = facing_angle(fitting->facing),
                          .size = prop->size,
                          .scale = 1},
                1);
    }
    const Prop *frame = fixture_named(painting, "frame");
    FOR_EACH (const Stroke, across, hull->frames)
        if (frame)
            g_array_append_vals(
                painting->fixtures,
                &(Object){.prop = frame,
                          .centre = vec_between(across->from, across->to, 0.5),
                          .angle = across->from.x == across->to.x ? 90 : 0,
                          .size = {vec_distance(across->from, across->to), frame->size.y},
                          .scale = 1},
                1);
}

void add_stand_ins(const Painting *painting) {
    FOR_EACH (const Stamp, stamp, painting->plan->stamps) {
        const Prop *prop = fixture_for(painting, stamp);
        if (prop)
            g_array_append_vals(!stamp_is_on_wall(stamp)    ? painting->fixtures
                                : stamp_is_walled_up(stamp) ? painting->windows
                                                            : painting->doors,
                                (Object[]){object_of_stamp(prop, stamp)}, 1);
    }
    if (!painting->plan->hull)
        return;
    add_hull_fittings(painting, painting->plan->hull);
    // The plain pillar is of stone, which has no place on a deck.
    const Prop *stanchion = fixture_named(painting, symbol_name(SYMBOL_PILLAR));
    FOR_EACH (Object, object, painting->plan->objects)
        if (stanchion && object->prop == feature_prop(SYMBOL_PILLAR, NULL))
            object->prop = stanchion;
}
