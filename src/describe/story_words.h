// What is said of the place as a whole, as entries of a key, which have no numbers.
#ifndef ROLLMAP_DESCRIBE_STORY_WORDS_H
#define ROLLMAP_DESCRIBE_STORY_WORDS_H

#include "describe/key_entry.h"
#include "describe/phrases.h"

// Puts the notes on the place as a whole before the other entries.
void prepend_notes(GArray *entries, const Graph *graph, const Phrases *phrases);
// Puts the premise and a theme's own opening texts before the other entries.
void prepend_premise(GArray *entries, const Graph *graph, const Phrases *phrases);
// For a picture: drops details until the key of a map with an adventure is short enough to leave
// the map most of the sheet, and says in the premise where they are to be had.
void shorten_key(GArray *entries, const Graph *graph, const Phrases *phrases);
// All the rest, for the formats that have room for it: an array of KeyEntry that frees them with
// itself.
GArray *describe_adventure(const Graph *graph, const Phrases *phrases);

#endif
