#include "draw/course/wall_gaps.h"
#include "draw/line/plan.h"

#include "draw/line/borders.h"
#include "draw/line/debris.h"
#include "draw/line/floor_patterns.h"
#include "draw/line/gulfs.h"
#include "draw/line/labels.h"
#include "draw/line/plan_objects.h"
#include "draw/line/plan_stamps.h"
#include "draw/line/rough_walls.h"
#include "draw/line/terrain.h"
#include "draw/outline/walls.h"
#include "draw/symbols/water.h"

static void clear_label(Label *label) {
    text_clear(&label->text);
}

GArray *labels_new(void) {
    GArray *labels = ARRAY_OF(Label);
    g_array_set_clear_func(labels, (GDestroyNotify)clear_label);
    return labels;
}

// Walls and doors that are marks stand on walls of their own.
static GArray *find_walls(const Plan *plan) {
    g_autoptr(GArray) partitions = ARRAY_OF(Stroke);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp->is_mark && stamp_needs_wall(stamp))
            g_array_append_vals(partitions, (Stroke[]){stamp_span(stamp)}, 1);
    GArray *walls =
        walls_from_rings(plan->masonry ? plan->masonry->lines : plan->rings, partitions);
    open_walls_for_courses(walls, plan->courses, plan->cells);
    return walls;
}

static void add_masonry_obstacles(const Masonry *masonry, Obstacles *obstacles) {
    FOR_EACH (const Ring, wall, masonry->thickness)
        for (int i = 0; i < length_of(wall->corners); i++)
            obstacles_add_line(obstacles, ring_edge(wall, i).from, ring_edge(wall, i).to, 0.1);
    FOR_EACH (const Stroke, wall, masonry->low_walls)
        obstacles_add_line(obstacles, wall->from, wall->to, 0.35);
    FOR_EACH (const Stroke, rail, masonry->rails)
        obstacles_add_line(obstacles, rail->from, rail->to, 0.25);
    FOR_EACH (const Chimney, chimney, masonry->chimneys)
        obstacles_add(obstacles, chimney_box(masonry, chimney));
}

static Obstacles *find_obstacles(const Plan *plan, const Style *style) {
    Obstacles *obstacles =
        obstacles_new(rect_grow(plan->cells, plan->landscape || plan->scenery ? 10 : 5));
    if (plan->masonry)
        add_masonry_obstacles(plan->masonry, obstacles);
    if (plan->scenery)
        roads_add_obstacles(plan->scenery->roads, obstacles);
    if (plan->landscape)
        landscape_add_obstacles(plan->landscape, obstacles);
    if (plan->hull)
        hull_add_obstacles(plan->hull, obstacles);
    FOR_EACH (const WallLine, line, plan->walls)
        for (int i = 1; i < length_of(line->points); i++)
            obstacles_add_line(obstacles, AT(line->points, Vec, i - 1), AT(line->points, Vec, i),
                               style->weights[WEIGHT_WALL]);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (!stamp_is_ground(stamp))
            obstacles_add(obstacles, stamp_box(stamp));
    objects_add_obstacles(plan->objects, obstacles);
    courses_add_obstacles(plan->courses, obstacles);
    FOR_EACH (const Pool, pool, plan->pools)
        FOR_EACH (const Ring, shore, pool->shores)
            FOR_EACH (const Corner, corner, shore->corners)
                obstacles_add(obstacles, box_around(corner->at, 0.3, 0.3));
    FOR_EACH (const Line, line, plan->lines)
        for (int i = 1; i < length_of(line->points); i++)
            obstacles_add_line(obstacles, AT(line->points, Vec, i - 1), AT(line->points, Vec, i),
                               2 * line_reach(line));
    return obstacles;
}

static Box measure(const Plan *plan, const Style *style) {
    double rim = fmax(style->weights[WEIGHT_BAND] + 0.05 * style->effects[EFFECT_HULL],
                      style->weights[WEIGHT_WALL] * (style->effects[EFFECT_ROUGH] ? 2 : 1));
    if (plan->landscape)
        return plan->landscape->frame;
    Box box = plan->hull ? plan->hull->box : box_of_rect(plan->cells);
    if (plan->masonry) {
        rim = 0.2;
        box = plan->scenery ? box_union(plan->masonry->box, plan->scenery->frame)
                            : plan->masonry->box;
    }
    FOR_EACH (const Ring, ring, plan->rings)
        box = box_union(box, box_grow(ring->box, rim));
    FOR_EACH (const CourseFigure, course, plan->courses)
        FOR_EACH (const Ribbon, ribbon, course->ribbons)
            box = box_union(box, box_grow(ribbon->box, course->kind == COURSE_RAILS ? 0 : rim));
    FOR_EACH (const Stamp, stamp, plan->stamps)
        box = stamp_is_ground(stamp) ? box : box_union(box, stamp_box(stamp));
    FOR_EACH (const Label, label, plan->labels)
        box = box_union(box, label->ink);
    return box;
}

static void bend(Plan *plan) {
    country_bend_rings(plan->level, plan->rings);
    country_bend_stamps(plan->level, plan->stamps);
    landscape_add_bridges(plan->landscape, plan->lines, plan->stamps);
    FOR_EACH (Pool, pool, plan->pools) {
        country_bend_rings(plan->level, pool->shores);
        pool->box = box_grow(pool->box, 2);
        FOR_EACH (Vec, ripple, pool->ripples)
            *ripple = country_bend(plan->level, *ripple);
    }
}

// No rock lies before a way out, or below a drop.
static GArray *find_aprons(const Plan *plan, const Style *style) {
    GArray *aprons = ARRAY_OF(Box);
    double depth = style->weights[WEIGHT_BAND] + 0.1;
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        if (!stamp->is_outer ||
            (!symbol_is(stamp->symbol, ROLE_DOORWAY) && stamp->symbol != SYMBOL_DROP))
            continue;
        Vec middle = vec_move(stamp->centre, stamp->facing, depth / 2);
        Box apron = side_is_east_or_west(stamp->facing) ? box_around(middle, depth, stamp->width)
                                                        : box_around(middle, stamp->width, depth);
        g_array_append_val(aprons, apron);
    }
    return aprons;
}

// Decoration takes the ground that all else has left.
static void decorate(Plan *plan, const Map *map, const Grid *owners, const Hinterland *hinterland,
                     Obstacles *obstacles, const Style *style) {
    pools_make_way(plan->pools, obstacles);
    FOR_EACH (const Feature, feature, map->features) {
        if (feature->level != plan->level || feature->kind != SYMBOL_WATER)
            continue;
        FOR_CELLS (cell, feature->cells) {
            Vec middle = {cell.x + 0.5, cell.y + 0.5};
            obstacles_add(obstacles, box_around(plan->surround == SURROUND_COUNTRY
                                                    ? country_bend(plan->level, middle)
                                                    : middle,
                                                0.9, 0.9));
        }
    }
    plan->terrain = scatter_terrain(map, plan->level, hinterland, obstacles);
    if (plan->scenery)
        scenery_plant(plan->scenery, plan->masonry, owners, obstacles, style, plan->objects);
    plan->debris =
        style->effects[EFFECT_DEBRIS] && !plan->landscape && !plan->hull && !plan->masonry
            ? scatter_debris(map, plan->level, owners, obstacles)
            : ARRAY_OF(Debris);
    plan->floors = style->effects[EFFECT_FLOORS] && plan->surround != SURROUND_COUNTRY
                       ? floors_of_level(map, plan->level)
                       : ARRAY_OF(PatternedFloor);
    plan->aprons = find_aprons(plan, style);
    courses_add_aprons(plan->courses, owners, style->weights[WEIGHT_BAND] + 0.1, plan->aprons);
    g_autoptr(GArray) edges = ARRAY_OF(Ring);
    append_all(edges, plan->rings);
    append_all(edges, plan->gorges);
    if (style->effects[EFFECT_HATCHING] && plan->surround == SURROUND_ROCK && !plan->hull)
        plan->hatching =
            hatch_rock(map, plan->level, edges, owners, plan->aprons, style->weights[WEIGHT_BAND]);
}

static void remove_entrance_arrows(GArray *stamps) {
    for (int i = length_of(stamps) - 1; i >= 0; i--)
        if (AT(stamps, Stamp, i).symbol == SYMBOL_ENTRANCE)
            g_array_remove_index(stamps, i);
}

static void raise_building(Plan *plan, const Map *map, const Grid *owners, const Style *style) {
    plan->masonry = masonry_new(map, plan->level, plan->rings, owners, style);
    if (plan->surround != SURROUND_GROUND || rect_is_empty(plan->cells))
        return;
    plan->scenery = scenery_new(map, plan->masonry, owners, style);
    plan->scenery->has_grid = plan->has_grid && graph_is_town(map->graph);
}

static Lighting choose_level_lighting(Level level, const PlanOptions *options) {
    if (options->lighting != LIGHTING_USUAL)
        return options->lighting;
    return options->is_specimen || (level.surround != SURROUND_ROCK && !level.has_hull)
               ? LIGHTING_DAY
               : LIGHTING_LAMPS;
}

Plan *plan_new(const Map *map, int level, const PlanOptions *options) {
    const Style *style = options->setter.style;
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    g_autoptr(Hinterland) hinterland =
        level_is_country(map->graph, level) ? hinterland_new(map, level, owners) : NULL;
    bool has_hull = level_at(map->graph, level).has_hull;
    bool is_built = level_is_built(map->graph, level) && !has_hull;
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){
        .level = level,
        .cells = owners->bounds,
        .rings = outline_level(
            map, level, has_hull || (style->effects[EFFECT_CHAMFER] && !hinterland && !is_built)),
        .stamps = stamps_of_level(map, level, style, owners),
        .objects = objects_of_level(map, level, owners, style),
        .labels = labels_new(),
        .courses = course_figures_of_level(map, level, owners),
        .pools = pools_of_level(map, level, owners),
        .gulfs = gulfs_of_level(map, level, owners),
        .tints = ARRAY_OF(Mark),
        .lines = hinterland ? country_lines(map, hinterland) : ARRAY_OF(Line),
        .landscape = hinterland ? landscape_new(map, hinterland) : NULL,
        .hull = has_hull ? hull_new(map, level, owners) : NULL,
        .surround = level_at(map->graph, level).surround,
        .lighting = choose_level_lighting(level_at(map->graph, level), options),
        .has_grid = !options->no_grid && !level_is_country(map->graph, level)};
    if (options->no_signposts)
        remove_entrance_arrows(plan->stamps);
    if (plan->landscape)
        bend(plan);
    if (is_built)
        raise_building(plan, map, owners, style);
    bool is_rough = style->effects[EFFECT_ROUGH] && !plan->landscape && !plan->hull && !is_built;
    if (is_rough)
        facet_caves(map->graph, level, plan->rings);
    plan->swellings =
        is_rough ? swell_rings(level, plan->rings, style->weights[WEIGHT_WALL]) : rings_new();
    plan->gorges = course_rings(plan->courses);
    plan->walls = find_walls(plan);
    FOR_EACH (const Mark, mark, map->marks)
        if (mark->level == level && mark->kind == MARK_COLOUR && mark->side == SIDE_NONE)
            g_array_append_val(plan->tints, *mark);
    g_autoptr(Obstacles) obstacles = find_obstacles(plan, style);
    if (!options->no_labels)
        place_labels(plan, map, owners, obstacles, options);
    decorate(plan, map, owners, hinterland, obstacles, style);
    plan->box = measure(plan, style);
    return plan;
}

void plan_free(Plan *plan) {
    g_array_unref(plan->rings);
    g_array_unref(plan->walls);
    g_array_unref(plan->swellings);
    g_array_unref(plan->aprons);
    hatching_free(plan->hatching);
    g_array_unref(plan->floors);
    g_array_unref(plan->stamps);
    g_array_unref(plan->objects);
    g_array_unref(plan->labels);
    g_array_unref(plan->courses);
    g_array_unref(plan->gorges);
    g_array_unref(plan->pools);
    g_array_unref(plan->gulfs);
    g_array_unref(plan->debris);
    g_array_unref(plan->tints);
    g_array_unref(plan->lines);
    g_array_unref(plan->terrain);
    landscape_free(plan->landscape);
    hull_free(plan->hull);
    masonry_free(plan->masonry);
    scenery_free(plan->scenery);
    g_free(plan);
}
