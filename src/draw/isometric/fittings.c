#include "draw/isometric/fittings.h"

#include "draw/isometric/hollows.h"
#include "draw/isometric/round_forms.h"
#include "draw/isometric/standing_walls.h"
#include "draw/outline/noise.h"
#include <string.h>

static const double LEDGE_HEIGHT = 0.14;
static const double RAIL_HEIGHT = 0.5;

static bool is_hole(const Stamp *stamp) {
    return stamp->symbol == SYMBOL_PIT || stamp->symbol == SYMBOL_VOID ||
           stamp->symbol == SYMBOL_CHASM || (stamp->symbol == SYMBOL_GULF && !stamp->is_in_gulf);
}

static double standing_height(const Stamp *stamp) {
    static const double HEIGHTS[SYMBOL_COUNT] = {[SYMBOL_PERSON] = 1,
                                                 [SYMBOL_COLLAPSE] = 0.6,
                                                 [SYMBOL_RIB] = 1.5,
                                                 [SYMBOL_GANTRY] = RAIL_HEIGHT,
                                                 [SYMBOL_LEDGE] = LEDGE_HEIGHT};
    return stamp->is_flight ? flight_height(stamp) : HEIGHTS[stamp->symbol];
}

bool stamp_lies_flat(const Stamp *stamp) {
    if (stamp_is_on_wall(stamp))
        return stamp->symbol == SYMBOL_DROP || stamp->symbol == SYMBOL_LEDGE ||
               (symbol_info(stamp->symbol)->is_border && stamp->is_mark);
    return !stamp_is_ground(stamp) && !stamp->is_flight && !is_hole(stamp) &&
           standing_height(stamp) == 0;
}

static void find_footprint(const Stamp *stamp, Vec corners[4]) {
    Stamp part = *stamp;
    if (stamp->symbol == SYMBOL_LEDGE) {
        Stroke span = stamp_span(stamp);
        const Vec edge[] = {vec_towards(span.from, outward_of(span), 0.06),
                            vec_towards(span.to, outward_of(span), 0.06),
                            vec_towards(span.to, outward_of(span), -0.06),
                            vec_towards(span.from, outward_of(span), -0.06)};
        memcpy(corners, edge, sizeof edge);
        return;
    }
    if (stamp->symbol == SYMBOL_PERSON)
        part.width = part.depth = 0.66;
    if (stamp->symbol == SYMBOL_RIB) {
        part.centre = on_stamp(stamp, 0, 0.2 - stamp->depth / 2);
        part.width = part.depth = 0.42;
    }
    stamp_corners(&part, 0.1, corners);
}

Bulk measure_fitting(const Stamp *stamp) {
    Vec corners[4];
    find_footprint(stamp, corners);
    return bulk_around(corners, COUNT_OF(corners), 0, standing_height(stamp));
}

void draw_deck(const Easel *easel, Box deck, Axis axis, Colour colour) {
    draw_block(easel, deck, -0.08, 0.04, plain_surface(easel, colour));
    int planks = (int)lround((axis == AXIS_X ? deck.w : deck.h) / 0.22);
    drawing_start(easel->drawing, look_of_detail(easel));
    for (int i = 1; i < planks; i++) {
        Vec from = axis == AXIS_X ? (Vec){deck.x + deck.w * i / planks, deck.y}
                                  : (Vec){deck.x, deck.y + deck.h * i / planks};
        Vec to = axis == AXIS_X ? (Vec){from.x, from.y + deck.h} : (Vec){from.x + deck.w, from.y};
        drawing_add_line(easel->drawing, project_at(from, 0.04), project_at(to, 0.04));
    }
}

static Easel easel_for(const Easel *easel, const Stamp *stamp) {
    return (Easel){easel->drawing, easel->palette, stamp->way.secret};
}

void draw_fitting_below_floor(const Easel *easel, const Stamp *stamp) {
    Easel own = easel_for(easel, stamp);
    if (stamp->is_flight) {
        draw_flight_below_floor(&own, stamp);
    } else if (stamp->symbol == SYMBOL_GANTRY) {
        draw_deck(&own, box_grow(stamp_box(stamp), 0.03), side_axis(stamp->facing),
                  easel->palette->materials[MATERIAL_METAL]);
    } else if (is_hole(stamp)) {
        Vec corners[MOST_FORM_CORNERS];
        int count = 4;
        if (stamp->symbol == SYMBOL_CHASM)
            count =
                oval_corners(stamp->centre, (Vec){stamp_box(stamp).w, stamp_box(stamp).h}, corners);
        else
            stamp_corners(stamp, stamp->symbol == SYMBOL_VOID ? 0 : 0.1, corners);
        open_hole(&own, corners, count);
        close_hole(&own, corners, count);
    }
}

Vec person_badge(const Stamp *person) {
    return project_at(person->centre, 0.26);
}

// A pawn, as on the table.
static void draw_person(const Easel *easel, const Stamp *person) {
    static const Vec BODY[] = {{0.215, 0}, {0.215, 0.1}, {0.19, 0.52}, {0.15, 0.64}, {0.06, 0.7}};
    const Palette *palette = easel->palette;
    Vec corners[MOST_FORM_CORNERS];
    int count = oval_corners(person->centre, (Vec){2, 2}, corners);
    Surface surface = {.colour = palette->accent, .edge = palette->edge};
    draw_swelling(easel, corners, count, person->centre, BODY, COUNT_OF(BODY), surface);
    drawing_start(easel->drawing, look_of_face(easel, palette->accent, palette->edge));
    drawing_add_oval(easel->drawing, box_around(project_at(person->centre, 0.85), 0.22, 0.23));
}

// The largest stones lie in the middle. They are drawn from the far corner to the near one.
static void draw_collapse(const Easel *easel, const Stamp *stamp) {
    static const double PITCH = 0.36;
    Box box = box_grow(stamp_box(stamp), -0.1);
    Rect places = {0, 0, MAX((int)lround(box.w / PITCH), 1), MAX((int)lround(box.h / PITCH), 1)};
    FOR_CELLS (place, places) {
        uint64_t variety = stamp->variety + 32 * (uint64_t)(place.x + places.w * place.y);
        Vec share = {(place.x + chance_of(variety, 20)) / places.w,
                     (place.y + chance_of(variety, 21)) / places.h};
        double centrality = 1 - 1.3 * vec_distance(share, (Vec){0.5, 0.5});
        draw_stone(easel, (Vec){box.x + share.x * box.w, box.y + share.y * box.h},
                   0.06 + 0.36 * centrality * (0.5 + 0.5 * chance_of(variety, 22)), variety);
    }
}

void draw_fitting_above_floor(const Easel *easel, const Stamp *stamp) {
    Easel own = easel_for(easel, stamp);
    Vec corners[4];
    find_footprint(stamp, corners);
    drawing_start_figure(easel->drawing, project_at(stamp->centre, 0));
    if (stamp->is_flight) {
        draw_flight_above_floor(&own, stamp);
    } else if (stamp->symbol == SYMBOL_PERSON) {
        draw_person(&own, stamp);
    } else if (stamp->symbol == SYMBOL_COLLAPSE) {
        draw_collapse(&own, stamp);
    } else if (stamp->symbol == SYMBOL_GANTRY) {
        for (int side = 0; side < 2; side++)
            draw_railing(&own, (Stroke){corners[side], corners[3 - side]}, RAIL_HEIGHT,
                         easel->palette->materials[MATERIAL_METAL]);
    } else {
        draw_prism(&own, corners, COUNT_OF(corners), 0, standing_height(stamp),
                   plain_surface(easel, easel->palette->stone));
    }
}
