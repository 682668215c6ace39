// Rolls a room's words again when a thing that they name finds no place in it.
#ifndef ROLLMAP_FURNISH_RETELL_H
#define ROLLMAP_FURNISH_RETELL_H

#include "theme/narrator.h"

// Replaces the notes and furnishings of the first roll that has something left out. Returns false
// if there is no such roll. With `avoids_repeats` it tries for words that no other room has.
bool retell_room(Narrator *narrator, Graph *graph, int room, bool avoids_repeats);

// Rolls the words of every space again, with the furniture that they name, before any is placed.
void retell_graph(Narrator *narrator, Graph *graph);

// Removes what the rolls on one entry added to any space, before any furniture is placed.
void take_back_rolls(Graph *graph, const Entry *entry);

#endif
