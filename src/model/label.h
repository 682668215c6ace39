// Rooms and links as a message names them: by the numbers and names that a GM sees on the sheet.
#ifndef ROLLMAP_MODEL_LABEL_H
#define ROLLMAP_MODEL_LABEL_H

#include "model/map.h"

// Long names are cut short, so that a label always fits.
typedef struct {
    char text[640];
} MessageLabel;

// "room 3 (Crypt)", "the passage between room 1 (Hall) and room 3 (Crypt)" or "the outside".
MessageLabel label_of_end(const Graph *graph, int end);
// Without names or ids, for a GM who has the sheet in hand: "room 3", "the passage between room 1
// and room 3", "the passage at 12,7" or "outside".
MessageLabel short_label_of_end(const Graph *graph, int end);
// "the door between room 1 (Hall) and room 3 (Crypt)".
MessageLabel label_of_link(const Graph *graph, int link);
// "in room 3 (Crypt)", or for a cell without floor "near room 3 (Crypt)".
MessageLabel label_of_cell(const Graph *graph, int level, Point cell);

// The space that has a cell, or NONE. This looks through them all, so it is for messages only.
int find_space_at(const Graph *graph, int level, Point cell);

#endif
