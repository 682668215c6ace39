// How a theme builds: its ladder of sizes, its halls and its ways.
#ifndef ROLLMAP_THEME_ARCHITECTURE_THEME_H
#define ROLLMAP_THEME_ARCHITECTURE_THEME_H

#include "model/hall.h"
#include "theme/tables.h"

// What is built only now and then.
typedef enum {
    HABIT_SHAPED_ROOMS, // a small room is put together from parts too
    HABIT_SUITES,       // two rooms with a door between them share a wall
    HABIT_WINGS,        // two dead ends mirror each other
    HABIT_JUNCTIONS,    // two of a room's ways meet outside it
    HABIT_STEPS,        // a stretch of the main way has steps
    HABIT_ALCOVES,      // a wide way has alcoves
    HABIT_ARCHES,       // a door of the main way gives place to an arch
    HABIT_COUNT
} Habit;

typedef struct {
    bool is_plain;               // rooms keep their sizes, and ways are one cell wide
    int rooms_per[RANK_SMALL];   // a level has a room of each rank for so many; 0 for none
    Size cave_boxes[RANK_SMALL]; // a cave fills about half of its box
    Span main_width;
    int percents[HABIT_COUNT];
    NicheProps niches;    // for the alcoves of ways
    const Interior *ways; // of wide passages, or NULL
    GArray *parts;        // of HallPart
    GArray *halls;        // of HallPattern
} ArchitectureTheme;

// Reads one file's `architecture` over what the files that it extends gave. A NULL node is fine.
bool architecture_theme_read(ArchitectureTheme *architecture, const Tables *tables,
                             const Node *node, GError **error);
void architecture_theme_clear(ArchitectureTheme *architecture);

#endif
