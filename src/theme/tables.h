// A theme's tables. Text in them may hold dice, as in <2d6>, other tables, as in <treasure>,
// lengths, as in <10 ft>, and counts, as in <1d4 rat|rats>.
#ifndef ROLLMAP_THEME_TABLES_H
#define ROLLMAP_THEME_TABLES_H

#include "prop/furnishing.h"

// Something to say about a room, with the furniture that it speaks of.
typedef struct Entry {
    const Node *text, *secret; // either may be NULL
    const Node *name;          // of a table's entry, in place of the room's own; or NULL
    GArray *furnishings;       // of FurnishingRange
    const Interior *interior;  // in place of the one that goes by the room's name; or NULL
    const Node *trap;          // a list of its sign, its effect and the way round it; or NULL
    const Node *wanders;       // how its creatures are met away from their room; or NULL
    NoteRole role;             // of its secret, or of its text if it is an encounter
    Span depths;               // at which it may be dealt
    int weight;
    bool is_deserted; // so that no character is put there
    // The theme's own copy. Entries are passed about by value, and one may be rolled again later.
    const struct Entry *lasting;
} Entry;

enum { TRAP_PARTS = 3, DEEPEST_DEPTH = 99 };

typedef struct Table {
    const Node *name;
    GArray *entries; // of Entry
    bool is_fact;    // it is rolled once for a map, and then always gives the same
} Table;

typedef struct Tables Tables;

// `catalogue` holds the theme's own props, or is NULL.
Tables *tables_new(GBytes *catalogue);
GBytes *tables_catalogue(const Tables *tables);
void tables_free(Tables *tables);

// Reads a table, replacing one of the same name.
bool tables_read(Tables *tables, const Node *name, const Node *entries, GError **error);
// Likewise for a fact.
bool tables_read_fact(Tables *tables, const Node *name, const Node *entries, GError **error);
// Reads plain text, or an entry's keys from a mapping. The entry's memory belongs to `tables`.
bool tables_read_entry(Tables *tables, const Node *node, Entry *entry, GError **error);
// Reads text that may call tables. A NULL node is fine.
bool tables_read_text(Tables *tables, const Node *node, GError **error);
// The text as --odds and the log of rolls quote it: unrolled, but with its lengths as plain words.
// It lasts as long as `tables` and the text do.
const char *tables_label(Tables *tables, const char *text);
// Every Node that may call tables.
const GPtrArray *tables_texts(const Tables *tables);

int tables_count(const Tables *tables);
// In the order read, with those that have been replaced.
const Table *tables_at(const Tables *tables, int index);
const Table *tables_find(const Tables *tables, const char *name);

// Text, piece by piece: literal text, and then perhaps the inside of a <call>.
typedef struct {
    const char *literal;
    size_t literal_length;
    char *call; // or NULL; the caller frees it
} Piece;

// Returns false at the end of the text.
bool text_next_piece(const char **cursor, Piece *piece);

// For an entry that stands alone, rather than within a room.
bool check_entry_keys(const Node *node, GError **error);

#endif
