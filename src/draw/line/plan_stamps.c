#include "draw/line/plan_stamps.h"

#include "draw/building/house_stamps.h"
#include "draw/building/masonry.h"
#include "draw/line/gulfs.h"
#include "draw/line/plan_objects.h"
#include "draw/outline/noise.h"
#include "model/exits.h"
#include "model/storeys.h"

static const double ENTRANCE_ARROW_CELLS = 0.78; // from the wall

Stamp stamp_of_feature(const Graph *graph, const Grid *owners, const Feature *feature) {
    bool is_sideways = side_is_east_or_west(feature->facing);
    Rect cells = feature->cells;
    int owner = grid_get(owners, (Point){cells.x, cells.y});
    Stamp stamp = {
        .symbol = feature_symbol(graph, feature),
        .centre = box_centre(box_of_rect(cells)),
        .facing = feature->facing,
        .width = is_sideways ? cells.h : cells.w,
        .depth = is_sideways ? cells.w : cells.h,
        .way.secret =
            feature->secret || (feature->link != NONE && link_at(graph, feature->link)->way.secret),
        .is_framed =
            grid_is_all(owners, rect_move(cells, side_turn(feature->facing, 1), 1), owner) ||
            grid_is_all(owners, rect_move(cells, side_turn(feature->facing, -1), 1), owner),
        .is_in_gulf = feature_is_in_gulf(feature) && !feature->secret,
        .arrow = !graph_ground_level(graph) || feature->link == NONE ? 0
                 : flight_leads_up(graph, feature)                   ? -1
                                                                     : 1,
        .is_flight = symbol_is(feature->kind, ROLE_FLIGHT),
        .leads_up =
            feature->link == NONE ? feature->slope == SLOPE_UP : flight_leads_up(graph, feature),
        .leads_down =
            feature->link == NONE ? feature->slope == SLOPE_DOWN : !flight_leads_up(graph, feature),
        .letter = feature->letter,
        .is_party = feature->kind == SYMBOL_PERSON && !*feature->letter.text,
        .variety = variety_at(feature->level, (Point){cells.x, cells.y})};
    return stamp;
}

// In the straight part of the chamber behind an outer door, if there is one.
static void add_airlock_stamp(GArray *stamps, const Graph *graph, const Grid *owners,
                              const Opening *opening, const Stamp *door) {
    Rect row = rect_move(opening_cells(opening), opening->side, door->facing != opening->side);
    int chamber = grid_get(owners, (Point){row.x, row.y});
    if (chamber == NONE || space_at(graph, chamber)->floor.dug_for != opening->link ||
        (opening->kind != SYMBOL_DOOR && opening->kind != SYMBOL_DOUBLE_DOOR))
        return;
    int depth = 1;
    while (grid_is_all(owners, rect_move(row, door->facing, -depth), chamber))
        depth++;
    Stamp stamp = {.symbol = SYMBOL_AIRLOCK,
                   .centre = vec_move(door->centre, door->facing, -depth / 2.0),
                   .facing = door->facing,
                   .width = opening->width,
                   .depth = depth - 0.5};
    g_array_append_val(stamps, stamp);
}

// Without jambs, a small room would look like more of the wide way that opens into it.
static bool wants_jambs(const Graph *graph, const Opening *opening, int here, int there) {
    if (opening->kind != SYMBOL_OPEN || opening->width < 2 || here == NONE || there == NONE)
        return false;
    const Space *one = space_at(graph, here);
    const Space *other = space_at(graph, there);
    return one->floor.shape != SHAPE_CAVE && other->floor.shape != SHAPE_CAVE &&
           (one->floor.dug_for != NONE || other->floor.dug_for != NONE) &&
           one->identity.kind != other->identity.kind;
}

static void add_opening_stamps(GArray *stamps, const Graph *graph, const Grid *owners,
                               const Opening *opening, const Style *style) {
    int here = grid_get(owners, opening->cell);
    int there = grid_get(owners, point_step(opening->cell, opening->side));
    Stamp stamp = {
        .symbol = wants_jambs(graph, opening, here, there) ? SYMBOL_ARCH : opening->kind,
        .centre = vec_move(box_centre(box_of_rect(opening_cells(opening))), opening->side, 0.5),
        .facing = here == NONE ? side_opposite(opening->side) : opening->side,
        .is_jambs = wants_jambs(graph, opening, here, there),
        .is_outer = here == NONE || there == NONE,
        .width = opening->width,
        .variety = variety_at(opening->level, opening->cell)};
    const Link *link = opening->link == NONE ? NULL : link_at(graph, opening->link);
    if (link && link_is_entrance(link) && (here == NONE || there == NONE)) {
        double wall =
            level_is_built(graph, opening->level) ? fabs(wall_reach(graph, here, there, style)) : 0;
        Stamp arrow = {.symbol = SYMBOL_ENTRANCE,
                       .centre =
                           vec_move(stamp.centre, stamp.facing, ENTRANCE_ARROW_CELLS + wall / 2),
                       .facing = side_opposite(stamp.facing),
                       .width = 0.7,
                       .depth = 0.7};
        g_array_append_val(stamps, arrow);
        stamp.is_way_in = true;
        if (level_at(graph, opening->level).has_hull)
            add_airlock_stamp(stamps, graph, owners, opening, &stamp);
    }
    if (link)
        stamp.way = opening->kind == SYMBOL_OPEN ? (Way){.secret = link->way.secret} : link->way;
    if (stamp.way.one_way) {
        bool is_forward = here == MAX(link->from, NONE) || there == MAX(link->to, NONE);
        stamp.facing = is_forward ? opening->side : side_opposite(opening->side);
        stamp.way.one_way = opening->kind != SYMBOL_DROP; // which shows its direction itself
    }
    suit_stamp_to_house(&stamp, graph, owners, opening, style);
    g_array_append_val(stamps, stamp);
}

static void add_underpass_stamps(GArray *stamps, const Space *passage) {
    g_autoptr(Grid) cells = space_grid(passage, 0);
    FOR_EACH (const Point, cell, passage->floor.under) {
        bool runs_east = grid_get(cells, point_step(*cell, SIDE_EAST)) != NONE;
        Stamp stamp = {.symbol = SYMBOL_UNDERPASS,
                       .centre = box_centre(box_of_rect(rect_of_cell(*cell))),
                       .facing = runs_east ? SIDE_EAST : SIDE_SOUTH,
                       .width = 1,
                       .depth = 1};
        g_array_append_val(stamps, stamp);
    }
}

static void add_mark_stamp(GArray *stamps, const Mark *mark) {
    Box box = {mark->x, mark->y, mark->size.w, mark->size.h};
    Stamp stamp = stamp_sample(mark->symbol, box_centre(box));
    stamp.is_mark = true;
    bool is_on_wall = stamp_is_on_wall(&stamp);
    stamp.is_slanted = is_on_wall && mark->side == SIDE_NONE;
    stamp.facing = is_on_wall && !stamp.is_slanted ? mark->side : mark->facing;
    bool is_sideways = side_is_east_or_west(stamp.facing);
    stamp.width = stamp.is_slanted ? G_SQRT2 : is_sideways ? box.h : box.w;
    stamp.depth = is_sideways ? box.w : box.h;
    if (is_on_wall && !stamp.is_slanted)
        stamp.centre = vec_move(stamp.centre, mark->side, stamp.depth / 2);
    stamp.way.secret |= mark->secret && !symbol_is(mark->symbol, ROLE_PARTITION);
    stamp.variety = variety_at(mark->level, (Point){mark_cells(mark).x, mark_cells(mark).y});
    g_array_append_val(stamps, stamp);
}

static void tint_doors(GArray *stamps, const Map *map, int level) {
    g_autoptr(GHashTable) tints = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    FOR_EACH (Mark, mark, map->marks) {
        if (mark->level != level || mark->kind != MARK_COLOUR || mark->side == SIDE_NONE)
            continue;
        Vec middle = box_centre((Box){mark->x, mark->y, mark->size.w, mark->size.h});
        gint64 key = place_key(vec_move(middle, mark->side, 0.5));
        g_hash_table_insert(tints, g_memdup2(&key, sizeof key), mark);
    }
    FOR_EACH (Stamp, stamp, stamps) {
        gint64 key = place_key(stamp->centre);
        const Mark *mark = g_hash_table_lookup(tints, &key);
        stamp->is_tinted = mark && stamp_is_on_wall(stamp);
        stamp->tint = mark ? mark->colour : stamp->tint;
    }
}

GArray *stamps_of_level(const Map *map, int level, const Style *style, const Grid *owners) {
    GArray *stamps = ARRAY_OF(Stamp);
    for (int solid = 0; solid < 2; solid++)
        FOR_EACH (const Feature, feature, map->features)
            if (feature->level == level && feature_is_solid(feature) == solid &&
                !feature_is_object(map, feature, style))
                g_array_append_vals(stamps,
                                    (Stamp[]){stamp_of_feature(map->graph, owners, feature)}, 1);
    FOR_EACH (const Space, space, map->graph->spaces)
        if (space->floor.level == level && space->floor.under->len)
            add_underpass_stamps(stamps, space);
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == level)
            add_opening_stamps(stamps, map->graph, owners, opening, style);
    FOR_EACH (const Mark, mark, map->marks)
        if (mark->level == level && mark->kind == MARK_SYMBOL)
            add_mark_stamp(stamps, mark);
    FOR_EACH (Stamp, stamp, stamps)
        stamp->is_in_hull = level_at(map->graph, level).has_hull;
    tint_doors(stamps, map, level);
    return stamps;
}
