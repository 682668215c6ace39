#include "model/exits.h"

static void add_exit(Exits *exits, int space, Exit way_out) {
    if (space != NONE)
        g_array_append_val(exits->by_space[space], way_out);
}

static void add_level(Exits *exits, const Map *map, int level) {
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    g_autofree const Feature **flights = g_new0(const Feature *, link_count(map->graph) + 1);
    FOR_EACH (const Feature, feature, map->features) {
        if (feature->level != level || feature->link == NONE)
            continue;
        flights[feature->link] = feature;
        add_exit(exits, grid_get(owners, (Point){feature->cells.x, feature->cells.y}),
                 (Exit){.link = feature->link,
                        .opening = NONE,
                        .kind = feature->kind,
                        .side = SIDE_NONE,
                        .flight = feature});
    }
    FOR_EACH (const Opening, opening, map->openings) {
        for (int beyond = 0; opening->level == level && beyond < 2; beyond++)
            add_exit(exits, grid_get(owners, point_move(opening->cell, opening->side, beyond)),
                     (Exit){.link = opening->link,
                            .opening = (int)(opening - opening_at(map, 0)),
                            .kind = opening->kind,
                            .side = side_turn(opening->side, 2 * beyond),
                            .is_outer = grid_get(owners, point_move(opening->cell, opening->side,
                                                                    !beyond)) == NONE,
                            .flight = opening->link == NONE ? NULL : flights[opening->link]});
    }
}

static int compare_sides(const void *a, const void *b) {
    return (int)((const Exit *)a)->side - (int)((const Exit *)b)->side;
}

Exits *exits_new(const Map *map) {
    Exits *exits = g_new(Exits, 1);
    exits->space_count = space_count(map->graph);
    exits->by_space = g_new(GArray *, exits->space_count);
    for (int i = 0; i < exits->space_count; i++)
        exits->by_space[i] = ARRAY_OF(Exit);
    for (int level = graph_deepest_level(map->graph); level >= 1; level--)
        add_level(exits, map, level);
    for (int i = 0; i < exits->space_count; i++)
        g_array_sort(exits->by_space[i], compare_sides);
    return exits;
}

void exits_free(Exits *exits) {
    for (int i = 0; i < exits->space_count; i++)
        g_array_unref(exits->by_space[i]);
    g_free(exits->by_space);
    g_free(exits);
}

Rect flight_approach(const Graph *graph, const Feature *flight) {
    bool is_foot = flight->link != NONE && flight_leads_up(graph, flight);
    Side end =
        is_foot || flight->kind != SYMBOL_STAIRS ? flight->facing : side_opposite(flight->facing);
    return rect_move(rect_edge(flight->cells, end), end, 1);
}
