// Runs are measured from a passage's own walls. A secret door never ends a wall, so no run points
// at one.
#include "draw/painted/runs.h"

#include "draw/brush/hue.h"
#include "draw/course/course_figure.h"
#include "draw/outline/obstacles.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/settling.h"
#include "draw/painted/stretches.h"

enum { WIDEST_WAY = 4, SHORTEST_RUN = 2 };

typedef struct {
    const Painting *painting;
    Obstacles *taken; // by flights, courses and the runs down the middle
    GArray *runs;     // of Object
} RunLayer;

static Object run_for(const Painting *painting, ExtraPlace place, uint64_t variety) {
    const Extras *extras = &painting->palette->extras[place];
    const Prop *prop =
        extras->count ? extras->props[(int)(extras->count * chance_of(variety, 0))] : NULL;
    return (Object){.prop = prop,
                    .size = prop ? prop->size : (Vec){0},
                    .scale = 1,
                    .variety = variety,
                    .is_dressing = true};
}

// The cells from a wall to the far side, or 0 if the way is too wide or its middle is taken.
static int breadth_at(const RunLayer *layer, const WallStretch *stretch, double along) {
    int breadth = 0;
    while (breadth <= WIDEST_WAY &&
           ring_grid_at(layer->painting->floors, stretch_point(stretch, along, -0.5 - breadth)) ==
               stretch->space)
        breadth++;
    Box middle = box_around(stretch_point(stretch, along, -breadth / 2.0), 0.6, 0.6);
    return breadth > WIDEST_WAY || obstacles_touch(layer->taken, middle) ? 0 : breadth;
}

static void lay_down_middle(const RunLayer *layer, const WallStretch *stretch) {
    const Painting *painting = layer->painting;
    int length = (int)(stretch_length(stretch) + 0.01);
    for (int first = 0, after = 0; first < length; first = after) {
        int breadth = breadth_at(layer, stretch, first + 0.5);
        for (after++; after < length && breadth_at(layer, stretch, after + 0.5) == breadth;)
            after++;
        Object run = run_for(painting, breadth > 1 ? EXTRA_WIDE_WAY : EXTRA_NARROW_WAY,
                             painting->varieties[stretch->space]);
        if (!run.prop || !breadth || after - first < SHORTEST_RUN)
            continue;
        run.centre = stretch_point(stretch, (first + after) / 2.0, -breadth / 2.0);
        run.angle = stretch_end_normal(stretch, 0).x == 0 ? 0 : 90;
        run.size.x = after - first - (breadth > 1 ? 0.9 : 0.3);
        run.variety = variety_within(stretch->variety, first);
        g_array_append_val(layer->runs, run);
        obstacles_add(layer->taken, object_box(&run));
    }
}

static void lay_along_side(const RunLayer *layer, const WallStretch *stretch) {
    Object run = run_for(layer->painting, EXTRA_WAY_SIDE, stretch->variety);
    double middle = stretch_length(stretch) / 2;
    if (!run.prop || ring_grid_at(layer->painting->floors, stretch_point(stretch, middle, -1.5)) !=
                         stretch->space)
        return;
    run.size.x = stretch_length(stretch) - 0.5;
    set_against(&run, stretch, middle);
    if (!obstacles_touch(layer->taken, box_grow(object_box(&run), -0.05)))
        g_array_append_val(layer->runs, run);
}

static void lay_threshold(const RunLayer *layer, const Stamp *door) {
    Object run = run_for(layer->painting, EXTRA_THRESHOLD, door->variety);
    if (!run.prop || door->is_outer || door->is_slanted || stamp_is_walled_up(door) ||
        !has_door_leaf(door))
        return;
    run.centre = door->centre;
    run.angle = facing_angle(door->facing);
    run.size.x = door->width - 0.2;
    g_array_append_val(layer->runs, run);
}

static bool has_run(const Graph *graph, const WallStretch *stretch) {
    return stretch->space != NONE && stretch->build.fabric != FABRIC_ROCK &&
           space_at(graph, stretch->space)->identity.kind == SPACE_PASSAGE &&
           stretch_runs_along_grid(stretch) && stretch_length(stretch) > SHORTEST_RUN - 0.01;
}

void lay_runs(const Painting *painting, const Graph *graph) {
    const Plan *plan = painting->plan;
    if (plan->masonry || plan->landscape)
        return;
    g_autoptr(Obstacles) taken = obstacles_new(rect_grow(plan->cells, 5));
    g_autoptr(GArray) runs = ARRAY_OF(Object);
    RunLayer layer = {painting, taken, runs};
    courses_add_obstacles(plan->courses, taken);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (!stamp_is_on_wall(stamp) && !stamp->way.secret &&
            (symbol_is(stamp->symbol, ROLE_FLIGHT) || stamp->symbol == SYMBOL_AIRLOCK))
            obstacles_add(taken, box_grow(stamp_box(stamp), -0.1));
    FOR_EACH (const WallStretch, stretch, painting->walls)
        if (has_run(graph, stretch))
            lay_down_middle(&layer, stretch);
    FOR_EACH (const WallStretch, stretch, painting->walls)
        if (has_run(graph, stretch))
            lay_along_side(&layer, stretch);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp_is_on_wall(stamp))
            lay_threshold(&layer, stamp);
    g_array_prepend_vals(painting->fixtures, runs->data, runs->len);
}
