#include "draw/plan.h"

#include "draw/hatching.h"
#include "draw/labels.h"
#include "draw/noise.h"
#include "draw/walls.h"

static const double ENTRANCE_ARROW_CELLS = 0.78; // from the wall

static void add_feature_stamp(Plan *plan, const Graph *graph, const Feature *feature) {
    bool is_sideways = side_is_east_or_west(feature->facing);
    Rect cells = feature->cells;
    Stamp stamp = {.symbol = feature->kind,
                   .centre = box_centre(box_of_rect(cells)),
                   .facing = feature->facing,
                   .width = is_sideways ? cells.h : cells.w,
                   .depth = is_sideways ? cells.w : cells.h,
                   .way.secret = feature->secret || (feature->link != NONE &&
                                                     link_at(graph, feature->link)->way.secret),
                   .variety = variety_at(plan->level, (Point){cells.x, cells.y})};
    g_array_append_val(plan->stamps, stamp);
}

static void add_opening_stamps(Plan *plan, const Graph *graph, const Grid *owners,
                               const Opening *opening) {
    int here = grid_get(owners, opening->cell);
    int there = grid_get(owners, point_step(opening->cell, opening->side));
    Stamp stamp = {
        .symbol = opening->kind,
        .centre = vec_move(box_centre(box_of_rect(opening_cells(opening))), opening->side, 0.5),
        .facing = here == NONE ? side_opposite(opening->side) : opening->side,
        .width = opening->width};
    const Link *link = opening->link == NONE ? NULL : link_at(graph, opening->link);
    if (link && link_is_entrance(link) && (here == NONE || there == NONE)) {
        Stamp arrow = {.symbol = SYMBOL_ENTRANCE,
                       .centre = vec_move(stamp.centre, stamp.facing, ENTRANCE_ARROW_CELLS),
                       .facing = side_opposite(stamp.facing),
                       .width = 0.7,
                       .depth = 0.7};
        g_array_append_val(plan->stamps, arrow);
    }
    if (link)
        stamp.way = opening->kind == SYMBOL_OPEN ? (Way){.secret = link->way.secret} : link->way;
    if (stamp.way.one_way) {
        bool is_forward = here == MAX(link->from, NONE) || there == MAX(link->to, NONE);
        stamp.facing = is_forward ? opening->side : side_opposite(opening->side);
        stamp.way.one_way = opening->kind != SYMBOL_DROP; // which shows its direction itself
    }
    g_array_append_val(plan->stamps, stamp);
}

static void add_underpass_stamps(Plan *plan, const Space *passage) {
    g_autoptr(Grid) cells = space_grid(passage, 0);
    FOR_EACH (const Point, cell, passage->under) {
        bool runs_east = grid_get(cells, point_step(*cell, SIDE_EAST)) != NONE;
        Stamp stamp = {.symbol = SYMBOL_UNDERPASS,
                       .centre = box_centre(box_of_rect(rect_of_cell(*cell))),
                       .facing = runs_east ? SIDE_EAST : SIDE_SOUTH,
                       .width = 1,
                       .depth = 1};
        g_array_append_val(plan->stamps, stamp);
    }
}

static void add_stamps(Plan *plan, const Map *map, const Grid *owners) {
    for (int solid = 0; solid < 2; solid++)
        FOR_EACH (const Feature, feature, map->features)
            if (feature->level == plan->level && feature_is_solid(feature) == solid)
                add_feature_stamp(plan, map->graph, feature);
    FOR_EACH (const Space, space, map->graph->spaces)
        if (space->level == plan->level && space->under->len)
            add_underpass_stamps(plan, space);
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == plan->level)
            add_opening_stamps(plan, map->graph, owners, opening);
}

static void clear_label(Label *label) {
    text_clear(&label->text);
}

Plan *plan_new(const Map *map, int level, const Typesetter *setter, const Phrases *phrases) {
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){.level = level,
                   .cells = map_level_bounds(map, level),
                   .rings = outline_level(map, level),
                   .stamps = ARRAY_OF(Stamp),
                   .labels = ARRAY_OF(Label)};
    g_array_set_clear_func(plan->labels, (GDestroyNotify)clear_label);
    plan->walls = walls_from_rings(plan->rings);
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    add_stamps(plan, map, owners);
    place_labels(plan, map, owners, setter, phrases);
    const double *weights = setter->style->weights;
    plan->hatching = setter->style->effects[EFFECT_HATCHING]
                         ? hatch_rock(map, level, plan->rings, owners, weights[WEIGHT_BAND])
                         : ARRAY_OF(Stroke);
    plan->box = box_of_rect(plan->cells);
    FOR_EACH (const Ring, ring, plan->rings)
        plan->box = box_union(
            plan->box, box_grow(ring->box, fmax(weights[WEIGHT_BAND], weights[WEIGHT_WALL])));
    FOR_EACH (const Stamp, stamp, plan->stamps)
        plan->box = box_union(plan->box, stamp_box(stamp));
    FOR_EACH (const Label, label, plan->labels)
        plan->box = box_union(plan->box, label->ink);
    return plan;
}

void plan_free(Plan *plan) {
    g_array_unref(plan->rings);
    g_array_unref(plan->walls);
    g_array_unref(plan->hatching);
    g_array_unref(plan->stamps);
    g_array_unref(plan->labels);
    g_free(plan);
}
