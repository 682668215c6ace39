// A theme's tables for the cluster procedure. Arrays are indexed by face, from 1.
#ifndef ROLLMAP_THEME_CLUSTER_THEME_H
#define ROLLMAP_THEME_CLUSTER_THEME_H

#include "theme/building_theme.h"
#include "theme/cluster_sense.h"
#include "theme/room_type.h"

typedef enum { WALL_MISSING, WALL_SOLID, WALL_WAY, WALL_FIXTURE } WallKind;

// What two touching faces, or one outward face, put in a wall.
typedef struct {
    WallKind kind;
    Way way;          // for a fixture, only its kind
    const char *name; // for the log and the odds
    const Node *trap;
    Entry entry;
} WallResult;

typedef struct {
    const Node *node; // the latest `cluster` section, or NULL if the theme has none
    RoomType rooms[FACE_COUNT + 1];
    WallResult pairs[FACE_COUNT + 1][FACE_COUNT + 1]; // the same either way round
    WallResult edges[FACE_COUNT + 1];
    RoomType courtyard;
    bool is_country;
    bool is_built; // on the ground, rather than cut from rock
    GArray *cellars,
        *upstairs; // of RoomType: for the dice of those levels, in place of `rooms`; or NULL
    ClusterSense sense;

    // For letter dice, indexed from A.
    const Node *letter_dice; // each six letters, by face
    RoomType letter_rooms[LETTER_COUNT];
    WallResult letter_walls[LETTER_COUNT], letter_edges[LETTER_COUNT];
} ClusterTheme;

// Reads one file's section over what earlier files gave. If that file has a programme, a room may
// be just the id of one of its rooms.
bool cluster_theme_read(ClusterTheme *cluster, Tables *tables, const Node *node,
                        const BuildingTheme *programme, GError **error);
void cluster_theme_clear(ClusterTheme *cluster);
// Fails if an entry is missing.
bool cluster_theme_check(const ClusterTheme *cluster, GError **error);

#endif
