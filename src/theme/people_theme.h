// A theme's tables for characters.
#ifndef ROLLMAP_THEME_PEOPLE_THEME_H
#define ROLLMAP_THEME_PEOPLE_THEME_H

#include "theme/tables.h"

enum {
    JOB_ROWS = 5, // the last is the overflow row
    JOB_COLUMNS = 3,
    GRID_ROWS = 6,
    GRID_COLUMNS = 5, // the last is the special column
    GRID_SKILL = DETAIL_COUNT,
    GRID_COUNT
};

// The faces that label a grid's rows, from the top.
extern const int GRID_ROW_FACES[GRID_ROWS];

// A cell is text, or a list of texts to choose among.
typedef struct {
    const Node *jobs[JOB_ROWS][JOB_COLUMNS];
    const Node *grids[GRID_COUNT][GRID_ROWS][GRID_COLUMNS]; // by Detail, but for the occupation
} PeopleTheme;

const char *grid_name(int grid);
// Reads one file's `people` over what the files that it extends gave. A NULL node is fine.
bool people_theme_read(PeopleTheme *people, Tables *tables, const Node *node, GError **error);

#endif
