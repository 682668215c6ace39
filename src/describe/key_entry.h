// One entry of a key, and lists of them.
#ifndef ROLLMAP_DESCRIBE_KEY_ENTRY_H
#define ROLLMAP_DESCRIBE_KEY_ENTRY_H

#include "base/array.h"

#include <stdbool.h>

// What a crowded picture can do without, the last first.
typedef enum { KEY_NEEDED, KEY_CLUE, KEY_TREASURE, KEY_WISH } KeyDetail;

typedef struct {
    char *text;
    bool secret; // only the GM knows it
    KeyDetail detail;
} KeySentence;

typedef struct {
    int number, space, level; // 0 and NONE for the notes on the whole place
    int level_rank;
    char *name;
    bool is_table;     // each sentence is a row, for a die to pick
    GArray *sentences; // of KeySentence
} KeyEntry;

// An array of KeySentence that frees them with itself.
GArray *key_sentences_new(void);
// An array of KeyEntry that frees them with itself.
GArray *key_entries_new(void);
void key_entry_clear(KeyEntry *entry);

void key_sort_by_number(GArray *entries);
// Brings each level's entries together. The notes on the whole place stay first.
void key_sort_by_level(GArray *entries);

// With a full stop. The caller frees it.
char *describe_entry_name(const KeyEntry *entry);

#endif
