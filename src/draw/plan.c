#include "draw/plan.h"

#include "draw/debris.h"
#include "draw/hatching.h"
#include "draw/labels.h"
#include "draw/plan_stamps.h"
#include "draw/walls.h"
#include "draw/water.h"

static void clear_label(Label *label) {
    text_clear(&label->text);
}

// Walls and doors that are marks stand on walls of their own.
static GArray *find_walls(const Plan *plan, const Map *map) {
    int marked = 0;
    FOR_EACH (const Mark, mark, map->marks)
        marked += mark->level == plan->level && mark->kind == MARK_SYMBOL;
    g_autoptr(GArray) partitions = ARRAY_OF(Stroke);
    for (int i = length_of(plan->stamps) - marked; i < length_of(plan->stamps); i++) {
        const Stamp *stamp = &AT(plan->stamps, Stamp, i);
        double aside = stamp->is_slanted ? 0.5 : stamp->width / 2;
        double ahead = stamp->is_slanted ? -0.5 : 0;
        Side along = side_turn(stamp->facing, 1);
        Stroke wall = {vec_move(vec_move(stamp->centre, along, -aside), stamp->facing, -ahead),
                       vec_move(vec_move(stamp->centre, along, aside), stamp->facing, ahead)};
        if (stamp_needs_wall(stamp))
            g_array_append_val(partitions, wall);
    }
    return walls_from_rings(plan->rings, partitions);
}

static Obstacles *find_obstacles(const Plan *plan, const Style *style) {
    Obstacles *obstacles = obstacles_new(rect_grow(plan->cells, 5));
    FOR_EACH (const WallLine, line, plan->walls)
        for (int i = 1; i < length_of(line->points); i++)
            obstacles_add_line(obstacles, AT(line->points, Vec, i - 1), AT(line->points, Vec, i),
                               style->weights[WEIGHT_WALL]);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (!stamp_is_ground(stamp))
            obstacles_add(obstacles, stamp_box(stamp));
    FOR_EACH (const Pool, pool, plan->pools)
        FOR_EACH (const Ring, shore, pool->shores)
            FOR_EACH (const Corner, corner, shore->corners)
                obstacles_add(obstacles, box_around(corner->at, 0.3, 0.3));
    return obstacles;
}

static Box measure(const Plan *plan, const Style *style) {
    double rim = fmax(style->weights[WEIGHT_BAND] + 0.05 * style->effects[EFFECT_HULL],
                      style->weights[WEIGHT_WALL]);
    Box box = box_of_rect(plan->cells);
    FOR_EACH (const Ring, ring, plan->rings)
        box = box_union(box, box_grow(ring->box, rim));
    FOR_EACH (const Stamp, stamp, plan->stamps)
        box = box_union(box, stamp_box(stamp));
    FOR_EACH (const Label, label, plan->labels)
        box = box_union(box, label->ink);
    return box;
}

Plan *plan_new(const Map *map, int level, const PlanOptions *options) {
    const Style *style = options->setter.style;
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){.level = level,
                   .cells = owners->bounds,
                   .rings = outline_level(map, level, style->effects[EFFECT_CHAMFER]),
                   .stamps = stamps_of_level(map, level, owners),
                   .labels = ARRAY_OF(Label),
                   .pools = pools_of_level(map, level, owners),
                   .tints = ARRAY_OF(Mark),
                   .has_grid = !options->no_grid};
    g_array_set_clear_func(plan->labels, (GDestroyNotify)clear_label);
    plan->walls = find_walls(plan, map);
    FOR_EACH (const Mark, mark, map->marks)
        if (mark->level == level && mark->kind == MARK_COLOUR && mark->side == SIDE_NONE)
            g_array_append_val(plan->tints, *mark);
    g_autoptr(Obstacles) obstacles = find_obstacles(plan, style);
    place_labels(plan, map, owners, obstacles, options);
    pools_make_way(plan->pools, obstacles);
    FOR_EACH (const Pool, pool, plan->pools)
        obstacles_add(obstacles, pool->box);
    plan->debris = style->effects[EFFECT_DEBRIS] ? scatter_debris(map, level, owners, obstacles)
                                                 : ARRAY_OF(Debris);
    plan->hatching = style->effects[EFFECT_HATCHING]
                         ? hatch_rock(map, level, plan->rings, owners, style->weights[WEIGHT_BAND])
                         : ARRAY_OF(Stroke);
    plan->box = measure(plan, style);
    return plan;
}

void plan_free(Plan *plan) {
    g_array_unref(plan->rings);
    g_array_unref(plan->walls);
    g_array_unref(plan->hatching);
    g_array_unref(plan->stamps);
    g_array_unref(plan->labels);
    g_array_unref(plan->pools);
    g_array_unref(plan->debris);
    g_array_unref(plan->tints);
    g_free(plan);
}
