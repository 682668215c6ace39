// The inside of a narrator, which fills in the calls of a text: dice, lengths, counts, what the map
// gives, facts and tables. narrator.c puts the result into a graph.
#ifndef ROLLMAP_THEME_EXPANSION_H
#define ROLLMAP_THEME_EXPANSION_H

#include "dice/table_dice.h"
#include "theme/dealer.h"
#include "theme/table_scope.h"
#include "theme/wording.h"

enum { MOST_CALLS = 2000 }; // for one text

// What the entries that are dealt for one text bring with them.
typedef struct {
    int calls, deals, nesting;
    bool is_note; // so that it can keep its lengths as values
    Wording secrets;
    GArray *furnishings;
    const Interior *interior; // or NULL
    const Node *name;         // or NULL
    const Node *wanders;      // or NULL
    NoteRole role;
    bool is_deserted;
} RollDraft;

struct Narrator {
    const Tables *tables;
    const Tables *scopes[SCOPE_COUNT]; // any may be NULL
    TableDice dice;
    Dealer *dealer;
    uint64_t map_seed;
    bool deals_in_turn, deals_once, is_rolling_facts;
    int depth;
    GHashTable *facts; // of Wording, by their `entries`: those that have been rolled
    GHashTable *given; // of Wording, by the slug of a name
    const Node *overgrown;
    RollDraft draft;
};

// NULL if there is none of that name.
const Table *narrator_find_table(const Narrator *narrator, const char *name);
// Whether all that a text calls is known.
bool narrator_can_fill(const Narrator *narrator, const Node *text);
// NULL if no entry suits.
const Entry *narrator_deal(Narrator *narrator, const Table *table);
// These append to `out`. A NULL text or entry adds nothing.
void expand_text(Narrator *narrator, const Node *text, Wording *out);
void expand_entry(Narrator *narrator, const Entry *entry, Wording *out);
// An entry of the table, or what the fact is.
void expand_table(Narrator *narrator, const Table *table, Wording *out);

#endif
