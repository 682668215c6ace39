#include "course/bed.h"
#include "base/union_find.h"
#include "model/prop.h"
#include "model/walk.h"

enum { APRON_CELLS = 2, NEAR_CELLS = 2, BED_MARGIN = APRON_CELLS + NEAR_CELLS + 2 };

static void mark(Bed *bed, Rect cells, int bits) {
    FOR_CELLS (cell, cells)
        grid_set(bed->marks, cell, grid_get(bed->marks, cell) | bits);
}

static void mark_way(Bed *bed, Rect cells) {
    mark(bed, cells, BED_BY_WAY);
    mark(bed, rect_grow(cells, NEAR_CELLS), BED_NEAR_WAY);
}

static void mark_opening(Bed *bed, const Opening *opening) {
    Rect cells = opening_cells_on_both_sides(opening);
    Way way = link_at(bed->map->graph, opening->link)->way;
    bool is_gap =
        opening_is_gap(opening) && !way.secret && (opening->kind == SYMBOL_OPEN || !way.lock);
    mark(bed, cells, BED_DOORWAY | (is_gap && opening->width > 1 ? 0 : BED_NARROW_DOOR));
    if (grid_get(bed->owners, opening->cell) == NONE)
        cells = rect_union(cells, rect_move(cells, opening->side, -APRON_CELLS));
    else if (grid_get(bed->owners, point_step(opening->cell, opening->side)) == NONE)
        cells = rect_union(cells, rect_move(cells, opening->side, APRON_CELLS));
    else if (is_gap) {
        mark_way(bed, cells);
        return;
    }
    mark_way(bed, rect_grow(cells, 1));
}

static void mark_feature(Bed *bed, const Feature *feature) {
    if (feature->kind == SYMBOL_PILLAR)
        mark(bed, feature->cells, BED_PILLAR);
    if (!symbol_is(feature->kind, ROLE_FLIGHT))
        return;
    Rect cells = rect_union(feature->cells, flight_approach(bed->map->graph, feature));
    bool is_steps = feature->link == NONE && !feature_is_solid(feature);
    mark(bed, is_steps ? feature->cells : cells, is_steps ? BED_STEPS : BED_FLIGHT);
    mark_way(bed, rect_grow(cells, 1));
}

static bool has_doorway(const Bed *bed, Rect cells) {
    FOR_CELLS (cell, cells)
        if (bed_has(bed, cell, BED_DOORWAY | BED_FLIGHT | BED_PILLAR))
            return true;
    return false;
}

// The block of a size that is nearest a room's middle, and has floor along its sides; or none.
static Rect find_middle_block(const Bed *bed, int space, Size size) {
    Rect bounds = space_bounds(space_at(bed->map->graph, space));
    if ((size.w > size.h) != (bounds.w >= bounds.h))
        size = (Size){size.h, size.w};
    Rect best = {0};
    FOR_CELLS (cell, bounds) {
        Rect block = {cell.x, cell.y, size.w, size.h};
        bool fits =
            rect_is_empty(best) || centres_apart(block, bounds) < centres_apart(best, bounds);
        FOR_SIDES (side)
            fits = fits && grid_is_all(bed->owners, rect_move(block, side, 1), space);
        best = fits && !has_doorway(bed, block) ? block : best;
    }
    return best;
}

static void mark_centrepiece(Bed *bed, int space) {
    FOR_EACH (const Furnishing, wanted, space_at(bed->map->graph, space)->wish.furnishings) {
        if (!wanted->prop || wanted->secret || wanted->is_spare || wanted->prop->is_channel ||
            (wanted->prop->spot != SPOT_CENTRE && wanted->prop->spot != SPOT_OPEN_FLOOR))
            continue;
        Size size = prop_footprint(wanted->prop, SIDE_SOUTH);
        Rect block = MIN(size.w, size.h) > 1 ? find_middle_block(bed, space, size) : (Rect){0};
        if (!rect_is_empty(block))
            mark(bed, block, BED_FURNITURE);
    }
}

// The passage of a link that is locked, secret or one-way is a ward of its own.
static int *find_wards(const Graph *graph) {
    g_autoptr(UnionFind) sets = union_find_new(space_count(graph));
    FOR_EACH (const Link, link, graph->links)
        if (link_is_free_way(graph, link))
            union_find_join(sets, link->from, link->to);
    int *wards = ints_new(space_count(graph), NONE);
    for (int i = 0; i < space_count(graph); i++) {
        int link = space_at(graph, i)->floor.dug_for;
        bool is_free = link != NONE && link_is_free_way(graph, link_at(graph, link));
        wards[i] = union_find_root(sets, is_free ? link_at(graph, link)->from : i);
    }
    return wards;
}

Bed *bed_new(Map *map, const Exits *exits, int level) {
    Bed *bed = g_new(Bed, 1);
    *bed = (Bed){.map = map,
                 .exits = exits,
                 .level = level,
                 .wards = find_wards(map->graph),
                 .floor = map_level_bounds(map, level),
                 .owners = map_owners(map, level, BED_MARGIN)};
    bed->marks = grid_new(bed->owners->bounds);
    grid_fill(bed->marks, bed->marks->bounds, 0);
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == level && opening->link != NONE)
            mark_opening(bed, opening);
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == level)
            mark_feature(bed, feature);
    return bed;
}

void bed_mark_centrepieces(Bed *bed) {
    for (int i = 0; i < space_count(bed->map->graph); i++)
        if (space_at(bed->map->graph, i)->floor.level == bed->level)
            mark_centrepiece(bed, i);
}

void bed_keep_covered(Bed *bed, Point cell) {
    mark(bed, rect_of_cell(cell), BED_FURNITURE);
}

void bed_free(Bed *bed) {
    g_free(bed->owners);
    g_free(bed->marks);
    g_free(bed->wards);
    g_free(bed);
}
