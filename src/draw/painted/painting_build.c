#include "draw/painted/painting_build.h"

#include "draw/brush/brush.h"
#include "draw/course/course_figure.h"
#include "draw/line/floor_patterns.h"
#include "draw/outline/noise.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/approaches.h"
#include "draw/painted/embellish.h"
#include "draw/painted/parting.h"
#include "draw/painted/rooftops.h"
#include "draw/painted/runs.h"
#include "draw/painted/settling.h"
#include "draw/painted/shines.h"
#include "draw/painted/shores.h"
#include "draw/painted/stand_ins.h"
#include "draw/painted/stretches.h"
#include "draw/pen/wall_paths.h"
#include "draw/symbols/object.h"
#include "draw/symbols/water.h"
#include "model/storeys.h"

static SoftField find_nearness(const Plan *plan, const GArray *approaches) {
    enum { PER_CELL = 2, MARGIN_CELLS = 5 };
    bool fades = plan->surround == SURROUND_ROCK && !plan->hull;
    SoftField nearness =
        soft_field_new(fades ? box_grow(plan->box, MARGIN_CELLS) : (Box){0}, PER_CELL);
    cairo_t *cr = soft_field_start(&nearness);
    if (!fades)
        cairo_paint(cr);
    rings_add_path(cr, plan->rings, box_grow(plan->box, 1));
    rings_add_path(cr, plan->gorges, box_grow(plan->box, 1));
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    FOR_EACH (const Approach, approach, approaches) {
        if (approach->kind >= APPROACH_FLIGHT)
            continue;
        add_outline(cr, approach->outline, APPROACH_CORNERS);
        cairo_fill_preserve(cr);
        cairo_stroke(cr);
    }
    soft_field_finish(&nearness, cr);
    soft_field_blur(&nearness, 1);
    return nearness;
}

// Painting them would be wasted. Their lamps still shine out of the windows.
static void drop_what_roofs_hide(const Painting *ground, const Graph *graph) {
    const Plan *plan = ground->plan;
    for (int i = length_of(plan->floors) - 1; i >= 0; i--)
        if (space_is_roofed(graph, AT(plan->floors, PatternedFloor, i).space))
            g_array_remove_index(plan->floors, i);
    int kept = 0;
    FOR_EACH (const Object, object, plan->objects)
        if (!space_is_roofed(graph, ring_grid_at(ground->floors, object->centre)))
            AT(plan->objects, Object, kept++) = *object;
    g_array_set_size(plan->objects, kept);
}

static void add_ground(Painting *painting, const Map *map, PlanOptions options) {
    options.no_labels = options.no_grid = true;
    painting->ground_plan = plan_new(map, graph_ground_level(map->graph), &options);
    // Its chimneys come up through the roofs elsewhere.
    if (painting->ground_plan->masonry)
        g_array_set_size(painting->ground_plan->masonry->chimneys, 0);
    painting->ground = painting_new(map, painting->ground_plan, &options);
    drop_what_roofs_hide(painting->ground, map->graph);
    painting->rooftops = rooftops_below(map, painting->plan->level);
}

Painting *painting_new(const Map *map, Plan *plan, const PlanOptions *options) {
    const Style *style = options->setter.style;
    Rect cells = box_cells(box_grow(plan->box, 2));
    Painting *painting = g_new(Painting, 1);
    *painting = (Painting){.plan = plan,
                           .style = style,
                           .palette = palette_named(style->palettes, map->graph->palette),
                           .floors = ring_grid_new(cells),
                           .courses = ring_grid_new(plan->courses->len ? cells : (Rect){0}),
                           .varieties = g_new0(uint64_t, space_count(map->graph) + 1),
                           .fixtures = ARRAY_OF(Object),
                           .doors = ARRAY_OF(Object),
                           .windows = ARRAY_OF(Object)};
    ring_grid_add(painting->floors, plan->rings, NONE);
    FOR_EACH (const CourseFigure, course, plan->courses) {
        g_autoptr(GArray) rings = rings_of_course(course);
        ring_grid_add(painting->courses, rings, (int)course->kind);
    }
    FOR_EACH (const PatternedFloor, floor, plan->floors)
        painting->varieties[floor->space] =
            variety_at(plan->level, rect_double_centre(floor->bounds));
    painting->approaches = approaches_of_level(painting);
    painting->nearness = find_nearness(plan, painting->approaches);
    painting->walls = stretches_of_level(painting, map->graph);
    add_stand_ins(painting);
    roughen_shores(plan);
    if (!options->is_specimen) {
        settle_objects(painting, plan->objects);
        part_objects(painting, plan->objects);
        lay_runs(painting, map->graph);
        embellish(painting, map, plan->objects);
    }
    painting->lamps = shines_of_plan(plan, painting->palette);
    light_approaches(painting, painting->lamps);
    painting->gleams = gleams_of_painting(painting);
    light_centrepieces(painting, painting->lamps);
    if (plan->masonry && plan->level < graph_ground_level(map->graph) &&
        !rect_is_empty(plan->cells) && !options->is_specimen)
        add_ground(painting, map, *options);
    return painting;
}

void painting_free(Painting *painting) {
    if (!painting)
        return;
    GArray *arrays[] = {painting->walls, painting->fixtures, painting->doors,     painting->windows,
                        painting->lamps, painting->gleams,   painting->approaches};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        g_array_unref(arrays[i]);
    if (painting->ground) {
        painting_free(painting->ground);
        plan_free(painting->ground_plan);
        g_array_unref(painting->rooftops);
    }
    soft_field_clear(&painting->nearness);
    g_free(painting->floors);
    g_free(painting->courses);
    g_free(painting->varieties);
    g_free(painting);
}
