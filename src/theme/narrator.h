// Rolls on a theme's tables for one map.
#ifndef ROLLMAP_THEME_NARRATOR_H
#define ROLLMAP_THEME_NARRATOR_H

#include "theme/table_scope.h"
#include "theme/tables.h"

Narrator *narrator_new(const Tables *tables, uint64_t seed);
// For a later stage, which has a seed of its own, and needs the map's for the theme's facts.
Narrator *narrator_of_map(const Tables *tables, uint64_t seed, uint64_t map_seed);
void narrator_free(Narrator *narrator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Narrator, narrator_free)

void narrator_set_scope(Narrator *narrator, TableScope scope, const Tables *tables);
// From now on the first card for each note follows from the map's seed; see DealRules.
void narrator_deal_in_turn(Narrator *narrator);
// While this is set, a table that is dealt in turn gives nothing once its cards have all come.
void narrator_deal_once(Narrator *narrator, bool is_once);
// Only entries for this depth are dealt. Rolling for a space sets it to the space's level.
void narrator_set_depth(Narrator *narrator, int depth);
// Lets texts call something of the map by name. NULL, or words without text, take that back. The
// ids in the words must outlast the narrator.
void narrator_give(Narrator *narrator, const char *name, const Note *words);
// Gives NAME.room and NAME.number, or takes them back for NULL. A text that calls one is then about
// what `speaks_of` is.
void narrator_give_room(Narrator *narrator, const char *name, const Space *room, Note speaks_of);

typedef enum { AS_PHRASE, AS_SENTENCE } WordForm;

// One roll, kept by a graph but not yet put anywhere.
typedef struct {
    Note text, secret;         // either may have no text
    const GArray *furnishings; // of Furnishing; good until the next roll
    const Node *wanders;       // or NULL
} Narration;

// It has no text if there is no such table, or none of its entries suits.
Narration narrate_roll(Narrator *narrator, const char *table, WordForm form, Graph *graph);
Note narrate_sentence(Narrator *narrator, const Node *text, Graph *graph);

// The text with its dice and tables rolled, kept by `graph`. NULL gives NULL.
const char *narrate_text(Narrator *narrator, const Node *text, Graph *graph);
// One entry of a table, in the same way; NULL if the theme has no such table.
const char *narrate_table(Narrator *narrator, const char *table, Graph *graph);
// These two are the same for words that belong to no graph, and are kept in `texts`.
const char *narrate_text_into(Narrator *narrator, const Node *text, GStringChunk *texts);
const char *narrate_table_into(Narrator *narrator, const char *table, GStringChunk *texts);
// Adds an entry's sentences and furniture to a space. An entry of zeros has none.
void narrate_entry(Narrator *narrator, const Entry *entry, Graph *graph, int space);
// The same with one entry of a table, if the theme has it.
void narrate_from(Narrator *narrator, const char *table, Graph *graph, int space);
// The same with a new roll from where an earlier one began. Returns the new one.
Telling narrate_again(Narrator *narrator, Telling telling, Graph *graph, int space);
Random *narrator_random(Narrator *narrator);
const Catalogue *narrator_catalogue(const Narrator *narrator);

// Fails if any text grew past the limit.
bool narrator_check(const Narrator *narrator, GError **error);

#endif
