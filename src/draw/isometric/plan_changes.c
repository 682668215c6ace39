#include "draw/isometric/plan_changes.h"

#include "draw/course/course_figure.h"
#include "draw/isometric/standing_flights.h"
#include "draw/line/floor_patterns.h"

// Grass stands upright, and trees cast their shadows with everything else.
static void stand_up_scenery(const Easel *easel, Scenery *scenery) {
    drawing_start(easel->drawing, look_of_detail(easel));
    FOR_EACH (const Vec, tuft, scenery->tufts) {
        Vec foot = project_at(*tuft, 0);
        for (int blade = -1; blade <= 1; blade++)
            drawing_add_line(easel->drawing, (Vec){foot.x + 0.03 * blade, foot.y},
                             (Vec){foot.x + 0.08 * blade, foot.y - (blade ? 0.1 : 0.15)});
    }
    g_array_set_size(scenery->tufts, 0);
    g_array_set_size(scenery->shadows, 0);
}

// A house's stairs are of wood. Steps that end at the edge of the map are the way out of it.
static void suit_flights(GArray *stamps, const WallSetting *setting) {
    FOR_EACH (Stamp, stamp, stamps) {
        stamp->is_built |= stamp->is_flight && setting->plan->masonry && !setting->is_stronghold;
        stamp->leads_up |=
            stamp->symbol == SYMBOL_STAIRS && !stamp->leads_down &&
            floor_at(setting->floors, on_stamp(stamp, 0, -stamp->depth / 2 - 0.3)) == NONE;
    }
}

// Steps up to a way out would bury its arch.
static void unframe_steps(GArray *stamps) {
    FOR_EACH (Stamp, gap, stamps) {
        if (gap->symbol != SYMBOL_OPEN || !gap->is_outer)
            continue;
        FOR_EACH (const Stamp, steps, stamps)
            gap->is_jambs |= steps->symbol == SYMBOL_STAIRS &&
                             box_overlaps(stamp_box(steps), box_around(gap->centre, 0.5, 0.5));
    }
}

static bool touches_floor(const Ribbon *ribbon, const FloorMap *floors) {
    FOR_EACH (const Rib, rib, ribbon->ribs)
        if (floor_at(floors, rib->at) != NONE)
            return true;
    return false;
}

// A plan's diamond tiles would look like upright boxes. What is covered and under no floor is not
// seen, so the legend must not list it.
static void suit_floors(const Plan *plan, const FloorMap *floors) {
    FOR_EACH (PatternedFloor, floor, plan->floors)
        floor->flooring = floor->flooring == FLOORING_TILES ? FLOORING_PLAIN : floor->flooring;
    FOR_EACH (const CourseFigure, course, plan->courses)
        for (int i = length_of(course->ribbons) - 1; i >= 0; i--)
            if (AT(course->ribbons, Ribbon, i).is_covered &&
                !touches_floor(&AT(course->ribbons, Ribbon, i), floors))
                g_array_remove_index(course->ribbons, i);
}

void suit_plan_to_cutaway(Plan *plan, const WallSetting *setting, const Easel *easel) {
    plan->has_strong_grid = true;
    suit_flights(plan->stamps, setting);
    unframe_steps(plan->stamps);
    suit_floors(plan, setting->floors);
    if (plan->scenery)
        stand_up_scenery(easel, plan->scenery);
}
