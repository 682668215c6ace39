// What the labels of a flowchart say of rooms, ways and levels.
#ifndef ROLLMAP_PARSE_CHART_WORDS_H
#define ROLLMAP_PARSE_CHART_WORDS_H

#include "model/graph.h"

// The lines of a label as plain text, without HTML, Markdown, icons or empty lines. There may be
// none.
char **label_lines(const char *label);

// Reads the number of "7", "7. Vault", "Room 7", "Room 7: Vault" or "Vault (7)", and with
// `is_loose` of "7 Vault" too. `name` gets the rest, which may be empty. Returns 0 for no number.
int split_room_number(const char *text, bool is_loose, char **name);

// Reads the kind of way that a label is, starts with or ends in. Returns whether the label says
// more than that, and so is a note.
bool read_way_label(const char *label, Way *way);

typedef enum {
    LEVEL_NOT,      // the title names no level
    LEVEL_NUMBERED, // "Level 2" or "Third floor"
    LEVEL_PLACED,   // "Cellar" or "Upper floor"
    LEVEL_UNPLACED, // "Crypt level"
} LevelTitle;

// `height` is 0 for level 1 or the ground floor, and greater above.
LevelTitle read_level_title(const char *title, int *height);

#endif
