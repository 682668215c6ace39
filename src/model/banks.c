#include "model/banks.h"

// `last_way` has for each bank the latest way that was counted for it.
static void count_way(Banks *banks, Point cell, int *last_way) {
    int index = grid_get(banks->indices, cell);
    if (index == NONE || last_way[index] == banks->way_count)
        return;
    last_way[index] = banks->way_count;
    AT(banks->all, Bank, index).way_count++;
}

static void count_exit(Banks *banks, const Map *map, const Exit *way_out, const Grid *footing,
                       int *last_way) {
    if (way_out->opening == NONE) {
        FOR_CELLS (cell, way_out->flight->cells)
            count_way(banks, cell, last_way);
        return;
    }
    const Opening *opening = opening_at(map, way_out->opening);
    Rect cells = rect_move(opening_cells(opening), opening->side, way_out->side != opening->side);
    FOR_CELLS (cell, cells)
        if (!footing_has(footing, point_step(cell, way_out->side), FOOTING_GAP))
            count_way(banks, cell, last_way);
}

Banks *banks_new(const Map *map, const Exits *exits, int space, const Grid *footing) {
    enum { UNSEEN = -2 };
    Banks *banks = g_new(Banks, 1);
    *banks =
        (Banks){.indices = space_grid(space_at(map->graph, space), UNSEEN), .all = ARRAY_OF(Bank)};
    FOR_CELLS (cell, banks->indices->bounds)
        if (footing_has(footing, cell, FOOTING_GAP))
            grid_set(banks->indices, cell, NONE);
    FOR_CELLS (cell, banks->indices->bounds) {
        if (grid_get(banks->indices, cell) != UNSEEN)
            continue;
        Bank bank = {.cell_count = grid_flood(banks->indices, cell, length_of(banks->all))};
        g_array_append_val(banks->all, bank);
    }
    g_autofree int *last_way = ints_new(length_of(banks->all), NONE);
    FOR_EACH (const Exit, way_out, exits->by_space[space]) {
        if (way_out->link == NONE)
            continue;
        count_exit(banks, map, way_out, footing, last_way);
        banks->way_count++;
    }
    return banks;
}

void banks_free(Banks *banks) {
    g_free(banks->indices);
    g_array_unref(banks->all);
    g_free(banks);
}

bool banks_are_walkable(const Banks *banks) {
    FOR_EACH (const Bank, bank, banks->all)
        if (bank->way_count == banks->way_count)
            return true;
    return banks->way_count == 0;
}

GArray *list_cut_spaces(const Map *map, const Grid *owners, const Grid *footing) {
    GArray *spaces = ARRAY_OF(int);
    g_autofree bool *is_listed = g_new0(bool, space_count(map->graph));
    FOR_CELLS (cell, footing->bounds) {
        if (!footing_has(footing, cell, FOOTING_GAP | FOOTING_BRIDGE))
            continue;
        int space = grid_get(owners, cell);
        if (space != NONE && !is_listed[space]) {
            append_int(spaces, space);
            is_listed[space] = true;
        }
    }
    return spaces;
}
