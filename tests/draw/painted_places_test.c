// What a painting makes of ways in, chimneys, basins and dark rooms.
#include "api/write.h"
#include "draw/course/course_figure.h"
#include "draw/line/lamps.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/approaches.h"
#include "draw/symbols/object.h"
#include "support/scenes.h"

static const PlacedPlan *first_plan(const Sheet *sheet) {
    return &AT(sheet->plans, PlacedPlan, 0);
}

Test(painted_places, a_cleft_keeps_off_every_floor) {
    int clefts = 0;
    for (int seed = 1; seed <= 6; seed++) {
        g_autoptr(rollmap) rm = workspace("loops style=painted");
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        const Painting *painting = first_plan(sheet)->painting;
        FOR_EACH (const Approach, approach, painting->approaches) {
            clefts += approach->kind == APPROACH_CLEFT;
            for (int i = 1; approach->kind == APPROACH_CLEFT && i < APPROACH_CORNERS - 1; i++)
                cr_expect_eq(ring_grid_at(painting->floors, approach->outline[i]), NONE, "seed %d",
                             seed);
        }
    }
    cr_assert_gt(clefts, 0);
}

Test(painted_places, no_chimney_stack_stands_in_an_upper_room) {
    int stacks = 0;
    for (int seed = 1301; seed <= 1308; seed++) {
        g_autoptr(rollmap) rm = workspace("building theme=tavern style=painted only-level=1");
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        const Painting *painting = first_plan(sheet)->painting;
        FOR_EACH (const Box, stack, painting->plan->masonry->stacks) {
            stacks++;
            cr_expect_eq(ring_grid_at(painting->floors, box_centre(*stack)), NONE, "seed %d", seed);
        }
    }
    cr_assert_gt(stacks, 0);
}

Test(painted_places, a_moored_boat_lies_in_a_basin) {
    int boats = 0;
    for (int seed = 21; seed <= 24; seed++) {
        g_autoptr(rollmap) rm = workspace("loops theme=sewer style=painted");
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        const Plan *plan = first_plan(sheet)->plan;
        FOR_EACH (const Object, object, plan->objects) {
            if (!g_str_equal(object->prop->name, "moored-boat"))
                continue;
            cr_expect(courses_have_basin_at(plan->courses, object->centre, -0.5), "seed %d", seed);
            Vec kerb = vec_towards(object->centre, vec_turn((Vec){0, -1}, object->angle),
                                   object->size.y / 2);
            FOR_EACH (const CourseFigure, course, plan->courses)
                FOR_EACH (const Ribbon, ribbon, course->ribbons)
                    FOR_EACH (const Rib, rib, ribbon->ribs)
                        cr_expect_gt(vec_distance(rib->at, kerb), 1, "seed %d", seed);
            boats++;
        }
    }
    cr_assert_gt(boats, 0);
}

Test(painted_places, a_room_that_is_lined_with_boats_has_lights_on_its_walls) {
    g_autoptr(rollmap) rm = workspace("loops theme=sewer style=painted");
    g_autoptr(Map) map = roll_map(rm, 1504);
    g_autoptr(Sheet) sheet = scene_sheet(rm, map);
    const Plan *plan = first_plan(sheet)->plan;
    g_autoptr(GArray) lamps = lamps_of_plan(plan);
    FOR_EACH (const Object, object, plan->objects) {
        bool is_lit = !g_str_has_prefix(object->prop->name, "punt");
        FOR_EACH (const Lamp, lamp, lamps)
            is_lit |= vec_distance(lamp->at, object->centre) < lamp->reach;
        cr_expect(is_lit, "at %g,%g", object->centre.x, object->centre.y);
    }
}
