#include "generate/tunnel_level.h"

enum { FEET_PER_CELL = 5 };

void tunnel_level_log(TunnelLevel *tunnel_level, Roll roll, int space) {
    roll.subject = space_at(tunnel_level->generator->graph, space)->identity.id;
    roll_log_add(tunnel_level->generator->graph->log, roll);
}

int *tunnel_level_walls(const TunnelLevel *tunnel_level, int space) {
    int place = space - tunnel_level->first_space;
    g_array_set_size(tunnel_level->walls, MAX(length_of(tunnel_level->walls), place + 1));
    return &AT(tunnel_level->walls, int, place);
}

int tunnel_level_add_passage(TunnelLevel *tunnel_level, const char *type, Size size) {
    Graph *graph = tunnel_level->generator->graph;
    g_autofree char *id = g_strdup_printf("%s-%d", type, space_count(graph) + 1);
    int index = graph_add_space(graph, id, SPACE_PASSAGE, tunnel_level->level);
    space_at(graph, index)->identity.type = type;
    space_at(graph, index)->wish.size = size;
    return index;
}

int tunnel_level_add_tunnel(TunnelLevel *tunnel_level, const char *type, Side heading, int feet) {
    int cells = MAX((feet + FEET_PER_CELL - 1) / FEET_PER_CELL, 3);
    return tunnel_level_add_passage(
        tunnel_level, type, side_is_east_or_west(heading) ? (Size){cells, 1} : (Size){1, cells});
}

Link *tunnel_level_link(TunnelLevel *tunnel_level, int from, int to, Side side, Way way) {
    Graph *graph = tunnel_level->generator->graph;
    // An entrance is written from the outside in.
    int index = to == END_OUTSIDE ? graph_add_link(graph, to, from, way)
                                  : graph_add_link(graph, from, to, way);
    Link *link = link_at(graph, index);
    link->side = side;
    if (side == SIDE_NONE)
        return link;
    *tunnel_level_walls(tunnel_level, from) |= 1 << side;
    if (end_is_space(to)) {
        link->far_side = side_opposite(side);
        *tunnel_level_walls(tunnel_level, to) |= 1 << link->far_side;
    }
    return link;
}

Side tunnel_level_free_side(const TunnelLevel *tunnel_level, int space, Side first) {
    static const int TURNS[] = {0, 1, 3, 2};
    for (int i = 0; i < SIDE_COUNT; i++)
        if (!(*tunnel_level_walls(tunnel_level, space) >> side_turn(first, TURNS[i]) & 1))
            return side_turn(first, TURNS[i]);
    return SIDE_NONE;
}
