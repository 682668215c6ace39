#include "generate/tunnel_level.h"

enum { FEET_PER_CELL = 5 };

void warren_log(Warren *warren, Roll roll, int space) {
    roll.subject = space_at(warren->delve->graph, space)->id;
    roll_log_add(warren->delve->graph->log, roll);
}

int *warren_walls(const Warren *warren, int space) {
    int place = space - warren->first_space;
    g_array_set_size(warren->walls, MAX(length_of(warren->walls), place + 1));
    return &AT(warren->walls, int, place);
}

int warren_add_passage(Warren *warren, const char *type, Size size) {
    Graph *graph = warren->delve->graph;
    g_autofree char *id = g_strdup_printf("%s-%d", type, space_count(graph) + 1);
    int index = graph_add_space(graph, id, SPACE_PASSAGE, warren->level);
    space_at(graph, index)->type = type;
    space_at(graph, index)->size = size;
    return index;
}

int warren_add_tunnel(Warren *warren, const char *type, Side heading, int feet) {
    int cells = MAX((feet + FEET_PER_CELL - 1) / FEET_PER_CELL, 3);
    return warren_add_passage(warren, type,
                              side_is_east_or_west(heading) ? (Size){cells, 1} : (Size){1, cells});
}

Link *warren_link(Warren *warren, int from, int to, Side side, Way way) {
    Graph *graph = warren->delve->graph;
    // An entrance is written from the outside in.
    int index = to == END_OUTSIDE ? graph_add_link(graph, to, from, way)
                                  : graph_add_link(graph, from, to, way);
    Link *link = link_at(graph, index);
    link->side = side;
    if (side == SIDE_NONE)
        return link;
    *warren_walls(warren, from) |= 1 << side;
    if (end_is_space(to)) {
        link->far_side = side_opposite(side);
        *warren_walls(warren, to) |= 1 << link->far_side;
    }
    return link;
}

Side warren_free_side(const Warren *warren, int space, Side first) {
    static const int TURNS[] = {0, 1, 3, 2};
    for (int i = 0; i < SIDE_COUNT; i++)
        if (!(*warren_walls(warren, space) >> side_turn(first, TURNS[i]) & 1))
            return side_turn(first, TURNS[i]);
    return SIDE_NONE;
}
