#include "theme/tunnels_theme.h"

static const char *const FACES[] = {"1", "2", "3", "4", NULL};

bool tunnels_theme_read(TunnelsTheme *tunnels, Tables *tables, const Node *node, GError **error) {
    static const char *const KEYS[] = {"rooms", "doors", NULL};
    if (!node)
        return true;
    for (int i = 0; !tunnels->node && i < TUNNEL_ROOM_FACES; i++)
        tunnels->rooms[i] = ARRAY_OF(RoomType);
    if (!tunnels->node)
        tunnels->doors = ARRAY_OF(Way);
    tunnels->node = node;
    const Node *rooms = node_get(node, "rooms");
    if (!node_check_mapping(node, KEYS, error) || !node_check_mapping(rooms, FACES, error))
        return false;
    for (int i = 0; i < TUNNEL_ROOM_FACES; i++)
        if (!room_types_read(tables, node_get(rooms, FACES[i]), tunnels->rooms[i], error))
            return false;
    return doors_read(node_get(node, "doors"), tunnels->doors, error);
}

bool tunnels_theme_check(const TunnelsTheme *tunnels, GError **error) {
    for (int i = 0; tunnels->node && i < TUNNEL_ROOM_FACES; i++)
        if (!tunnels->rooms[i]->len)
            return node_fail(tunnels->node, error,
                             "'rooms' lacks %s; add it, or start the theme with 'extend: dungeon'",
                             FACES[i]);
    return true;
}

void tunnels_theme_clear(TunnelsTheme *tunnels) {
    for (int i = 0; tunnels->node && i < TUNNEL_ROOM_FACES; i++)
        g_array_unref(tunnels->rooms[i]);
    if (tunnels->node)
        g_array_unref(tunnels->doors);
}
