// The key: a few sentences for each numbered space. Directions and numbers come from the map.
#ifndef ROLLMAP_DESCRIBE_KEY_H
#define ROLLMAP_DESCRIBE_KEY_H

#include "describe/phrases.h"
#include "model/cast.h"
#include "model/map.h"

typedef struct {
    char *text;
    bool secret; // only the GM knows it
} KeySentence;

typedef struct {
    int number, space, level; // 0 and NONE for the notes on the whole place
    char *name;
    GArray *sentences; // of KeySentence
} KeyEntry;

// Returns an array of KeyEntry in the order of their numbers (on another tool's map, level by
// level), which frees them with itself. `level` is 0 for all.
GArray *describe_key(const Map *map, int level, const Phrases *phrases);
// Brings each level's entries together. The notes on the whole place stay first.
void key_sort_by_level(GArray *entries);
// Like describe_key, for a cast of characters.
GArray *describe_cast(const Cast *cast, const Phrases *phrases);
// With a full stop. The caller frees it.
char *describe_entry_name(const KeyEntry *entry);

#endif
