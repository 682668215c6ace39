// A theme's tables for five-room, seven-room and loops.
#ifndef ROLLMAP_THEME_DUNGEON_THEME_H
#define ROLLMAP_THEME_DUNGEON_THEME_H

#include "theme/room_type.h"

typedef enum {
    PLOT_GUARDIAN,
    PLOT_PUZZLE,
    PLOT_SETBACK,
    PLOT_CLIMAX,
    PLOT_REWARD,
    PLOT_COUNT
} PlotRole;
extern const char *const PLOT_NAMES[]; // ends in NULL

enum { SMALLEST_PATTERN = 3, LARGEST_PATTERN = 7 };

// What one section of a dungeon is like.
typedef struct {
    const char *name;
    GArray *rooms; // of RoomType
    GArray *doors; // of Way
} SectionKind;

typedef struct {
    int from, to; // from 0
    Way way;
    bool is_plain; // so that its section chooses the door
} PatternLink;

// A ready-made arrangement of a few rooms.
typedef struct {
    const char *name;
    int room_count;
    GArray *links; // of PatternLink
    GArray *rim;   // of int: the rooms round its outside, in order
} Pattern;

typedef struct {
    const Node *node;          // NULL where the theme has none
    GArray *section_kinds;     // of SectionKind
    GArray *patterns;          // of Pattern
    GArray *roles[PLOT_COUNT]; // of RoomType
    GArray *prize_puzzles;     // likewise, for a puzzle with no way to guard; it may be empty
    Entry stock;               // what some rooms hold besides
} DungeonTheme;

// Reads one file's `dungeon` over what the files that it extends gave. A NULL node is fine.
bool dungeon_theme_read(DungeonTheme *dungeon, Tables *tables, const Node *node, GError **error);
// After the last file: fails if a part is missing.
bool dungeon_theme_check(const DungeonTheme *dungeon, GError **error);
void dungeon_theme_clear(DungeonTheme *dungeon);

#endif
