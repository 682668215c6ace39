#include "place/building/construction.h"

Construction *construction_new(const Graph *graph, const Zoning *zoning, Random *random) {
    Construction *construction = g_new(Construction, 1);
    *construction = (Construction){.map = map_new(graph_copy(graph)),
                                   .zoning = zoning,
                                   .random = random,
                                   .is_made = g_new0(bool, link_count(graph) + 1),
                                   .lanes = ARRAY_OF(Rect)};
    return construction;
}

void construction_free(Construction *construction) {
    construction_forget(construction);
    map_free(construction->map);
    g_free(construction->is_made);
    g_array_unref(construction->lanes);
    g_free(construction);
}

Site *site_of_space(Construction *construction, int space) {
    int level = built_space(construction, space)->floor.level;
    if (!construction->sites[level])
        construction->sites[level] = site_new(construction->map, level);
    return construction->sites[level];
}

void construction_forget(Construction *construction) {
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        g_clear_pointer(&construction->sites[level], site_free);
}

bool crosses_lane(const Construction *construction, Rect cells) {
    FOR_EACH (const Rect, lane, construction->lanes)
        if (rect_overlaps(*lane, cells))
            return true;
    return false;
}

bool take_cells(Space *space, const Grid *taken) {
    enum { KEPT, JOINED };
    g_autoptr(Grid) floor = space_grid(space, KEPT);
    int left = 0;
    Point any = {0};
    FOR_CELLS (cell, floor->bounds) {
        if (grid_get(taken, cell) != NONE)
            grid_set(floor, cell, NONE);
        if (grid_get(floor, cell) == KEPT) {
            any = cell;
            left++;
        }
    }
    if (left == 0 || grid_flood(floor, any, JOINED) != left)
        return false;
    g_array_set_size(space->floor.cells, 0);
    grid_collect_rects(floor, JOINED, space->floor.cells);
    return true;
}
