// One entry of a key, and lists of them.
#ifndef ROLLMAP_DESCRIBE_KEY_ENTRY_H
#define ROLLMAP_DESCRIBE_KEY_ENTRY_H

#include "base/array.h"

#include <stdbool.h>

typedef struct {
    char *text;
    bool secret; // only the GM knows it
} KeySentence;

typedef struct {
    int number, space, level; // 0 and NONE for the notes on the whole place
    int level_rank;
    char *name;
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
