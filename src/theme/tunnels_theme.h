// A theme's tables for tunnels.
#ifndef ROLLMAP_THEME_TUNNELS_THEME_H
#define ROLLMAP_THEME_TUNNELS_THEME_H

#include "theme/room_type.h"

enum { TUNNEL_ROOM_FACES = 4 };

typedef struct {
    const Node *node;                 // NULL where the theme has none
    GArray *rooms[TUNNEL_ROOM_FACES]; // of RoomType: the variants of each face's room
    GArray *doors;                    // of Way
} TunnelsTheme;

// Reads one file's `tunnels` over what the files that it extends gave. A NULL node is fine.
bool tunnels_theme_read(TunnelsTheme *tunnels, Tables *tables, const Node *node, GError **error);
bool tunnels_theme_check(const TunnelsTheme *tunnels, GError **error);
void tunnels_theme_clear(TunnelsTheme *tunnels);

#endif
