#include "furnish/flues.h"

#include "model/storeys.h"

void keep_chimneys_clear(const Room *room) {
    FOR_EACH (const Feature, piece, room->pieces) {
        Side back = side_opposite(piece->facing);
        Rect behind = rect_move(rect_edge(piece->cells, back), back, 1);
        if (piece->kind == SYMBOL_HEARTH && site_has(room->site, behind, CELL_EAVES))
            site_mark(room->site, behind, CELL_KEPT_CLEAR);
    }
}

void keep_flues_clear(Site *site) {
    const Graph *graph = site->map->graph;
    FOR_EACH (const Feature, fire, site->map->features) {
        Side side = side_opposite(fire->facing);
        Rect back = rect_edge(fire->cells, side);
        int owner = grid_get(site->owners, (Point){back.x, back.y});
        if (fire->kind == SYMBOL_HEARTH && !fire->secret && fire->level > site->level &&
            fire->level <= graph_ground_level(graph) && owner != NONE &&
            site_backs_on_wall(site, back, side, owner) &&
            !grid_is_all(site->owners, rect_move(back, side, 1), NONE))
            site_mark(site, back, CELL_KEPT_CLEAR);
    }
}

static bool is_at_chimney(const Map *map, const Opening *window) {
    FOR_EACH (const Feature, fire, map->features) {
        Side back = side_opposite(fire->facing);
        Rect flue = rect_edge(fire->cells, back);
        if (fire->kind != SYMBOL_HEARTH || fire->secret || fire->level <= window->level ||
            fire->level > graph_ground_level(map->graph))
            continue;
        // It rises in the window's own wall, or through the roof just outside it.
        if ((window->side == back && rect_overlaps(flue, opening_cells(window))) ||
            rect_overlaps(flue, rect_move(opening_cells(window), window->side, 1)))
            return true;
    }
    return false;
}

static bool can_spare_window(const Map *map, const Grid *owners, const Opening *window) {
    int room = grid_get(owners, window->cell);
    const SpaceWish *wish = room == NONE ? NULL : &space_at(map->graph, room)->wish;
    if (!wish || wish->fixtures->len || wish->windows.count)
        return false;
    FOR_EACH (const Opening, other, map->openings)
        if (other != window && other->kind == SYMBOL_WINDOW && other->level == window->level &&
            grid_get(owners, other->cell) == room)
            return true;
    return false;
}

static bool has_room_for_window(const Map *map, const Grid *owners, const Opening *window,
                                int room) {
    FOR_EACH (const Opening, other, map->openings)
        if (other->level == window->level && other->side == window->side &&
            rect_overlaps(opening_cells(other), opening_cells(window)))
            return false;
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == window->level && rect_overlaps(feature->cells, opening_cells(window)))
            return false;
    return grid_is_all(owners, opening_cells(window), room) &&
           grid_is_all(owners, rect_move(opening_cells(window), window->side, 1), NONE) &&
           !is_at_chimney(map, window);
}

// To the nearest free place on its wall, if there is one.
static void slide_window(const Map *map, const Grid *owners, Opening *window) {
    static const int SHIFTS[] = {1, -1, 2, -2};
    int room = grid_get(owners, window->cell);
    for (int i = 0; room != NONE && space_at(map->graph, room)->floor.shape == SHAPE_RECT &&
                    i < COUNT_OF(SHIFTS);
         i++) {
        Opening moved = *window;
        moved.cell = point_move(window->cell, side_turn(window->side, 1), SHIFTS[i]);
        if (has_room_for_window(map, owners, &moved, room)) {
            *window = moved;
            return;
        }
    }
}

void clear_windows_from_chimneys(Map *map, int level) {
    if (map->graph->placer != PLACER_BUILDING || level >= graph_ground_level(map->graph))
        return;
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    for (int i = length_of(map->openings) - 1; i >= 0; i--) {
        Opening *window = opening_at(map, i);
        if (window->level != level || window->kind != SYMBOL_WINDOW || !is_at_chimney(map, window))
            continue;
        if (can_spare_window(map, owners, window))
            g_array_remove_index(map->openings, i);
        else
            slide_window(map, owners, window);
    }
}
