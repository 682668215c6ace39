// What a painting makes of ways in and chimneys.
#include "api/write.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/approaches.h"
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
