#include "course/bed.h"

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
    bool is_gap = opening_is_gap(opening) && !link_at(bed->map->graph, opening->link)->way.secret;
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

Bed *bed_new(Map *map, const Exits *exits, int level) {
    Bed *bed = g_new(Bed, 1);
    *bed = (Bed){.map = map,
                 .exits = exits,
                 .level = level,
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

void bed_free(Bed *bed) {
    g_free(bed->owners);
    g_free(bed->marks);
    g_free(bed);
}
