#include "draw/painted/approaches.h"

#include "draw/brush/hue.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/stretches.h"

enum { SALT = 0xc1ef, SHORT_WAY_CELLS = 4, LONGEST_WAY_CELLS = 9 };
static const double TOP_STEP_CELLS = 0.44;

bool stamp_leads_on(const Stamp *stamp) {
    return !stamp_is_walled_up(stamp) &&
           (symbol_is(stamp->symbol, ROLE_DOORWAY) || stamp->symbol == SYMBOL_FALSE_DOOR);
}

static bool is_hollow(const Painting *painting, Vec at) {
    return ring_grid_at(painting->floors, at) != NONE ||
           ring_grid_at(painting->courses, at) != NONE;
}

static bool is_way_blocked(const Painting *painting, const Stamp *stamp, int cells) {
    // Farther out it also keeps clear of the walls at its sides.
    int margin = cells > SHORT_WAY_CELLS;
    for (int lane = -margin; lane < stamp->width + margin; lane++)
        if (is_hollow(painting,
                      vec_move(vec_move(stamp->centre, stamp->facing, cells + 0.5),
                               side_turn(stamp->facing, 1), lane + 0.5 - stamp->width / 2)))
            return true;
    return false;
}

// It runs out of the picture if that is near, and otherwise stays short.
double clear_way_from(const Painting *painting, const Stamp *stamp) {
    for (int cells = 1; cells <= LONGEST_WAY_CELLS; cells++)
        if (is_way_blocked(painting, stamp, cells))
            return MIN(cells, SHORT_WAY_CELLS) - 0.9;
    Vec end = vec_move(stamp->centre, stamp->facing, SHORT_WAY_CELLS);
    return rect_has(painting->plan->cells, vec_cell(end)) ? SHORT_WAY_CELLS - 0.9
                                                          : LONGEST_WAY_CELLS;
}

bool stamp_tops_flight(const Plan *plan, const Stamp *doorway) {
    Vec inside = vec_move(doorway->centre, doorway->facing, -0.8);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp->symbol == SYMBOL_STAIRS &&
            box_overlaps(stamp_box(stamp), box_around(inside, 0.2, 0.2)))
            return true;
    return false;
}

// A cleft's banks wander apart, as far as they can without coming near another floor.
static Vec bank_point(const Painting *painting, const Approach *approach, double along, int hand) {
    static const double STEP = 0.2, LEAST_ROCK = 1.3;
    Side aside = side_turn(approach->facing, hand);
    Vec foot =
        vec_move(vec_move(approach->mouth, approach->facing, along), aside, approach->width / 2);
    double most =
        approach->kind != APPROACH_CLEFT
            ? 0
            : fmin(along, 1.5) * (0.3 + 0.42 * noise_at(SALT + hand, foot, 1.3)) + 0.16 * along;
    int steps = 0;
    while (steps * STEP < most &&
           !is_hollow(painting, vec_move(foot, aside, steps * STEP + LEAST_ROCK)))
        steps++;
    return vec_move(foot, aside, fmin(most, steps * STEP));
}

static Approach approach_to(const Painting *painting, const Stamp *stamp) {
    Approach approach = {.mouth = stamp->centre,
                         .facing = stamp->facing,
                         .width = stamp->width,
                         .length = clear_way_from(painting, stamp),
                         .variety = stamp->variety};
    approach.kind = approach.length >= LONGEST_WAY_CELLS       ? APPROACH_CLEFT
                    : stamp_tops_flight(painting->plan, stamp) ? APPROACH_FLIGHT
                    : approach.length < 1                      ? APPROACH_SILL
                                                               : APPROACH_STEPS;
    if (approach.kind >= APPROACH_FLIGHT)
        approach.length = TOP_STEP_CELLS;
    for (int i = 0; i < BANK_POINTS; i++) {
        double along = approach.length * i / (BANK_POINTS - 1);
        approach.outline[i] = bank_point(painting, &approach, along, -1);
        approach.outline[APPROACH_CORNERS - 1 - i] = bank_point(painting, &approach, along, 1);
    }
    approach.box = box_of_points(approach.outline, APPROACH_CORNERS);
    return approach;
}

GArray *approaches_of_level(const Painting *painting) {
    const Plan *plan = painting->plan;
    GArray *approaches = ARRAY_OF(Approach);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (plan->surround == SURROUND_ROCK && !plan->hull && stamp->is_way_in &&
            !stamp_is_walled_up(stamp))
            g_array_append_vals(approaches, (Approach[]){approach_to(painting, stamp)}, 1);
    return approaches;
}

Vec approach_middle(const Approach *approach, double along) {
    int index =
        CLAMP((int)lround(along / approach->length * (BANK_POINTS - 1)), 0, BANK_POINTS - 1);
    return vec_between(approach->outline[index], approach->outline[APPROACH_CORNERS - 1 - index],
                       0.5);
}

bool is_in_cleft(const GArray *approaches, Vec at) {
    FOR_EACH (const Approach, approach, approaches)
        if (approach->kind == APPROACH_CLEFT && box_overlaps(approach->box, box_around(at, 0, 0)) &&
            polygon_has(approach->outline, APPROACH_CORNERS, at))
            return true;
    return false;
}
