// Rolls on a theme's tables for one map. A table deals its entries like cards, so none comes
// twice before all have come once.
#ifndef ROLLMAP_THEME_NARRATOR_H
#define ROLLMAP_THEME_NARRATOR_H

#include "theme/tables.h"

typedef struct Narrator Narrator;

Narrator *narrator_new(const Tables *tables, uint64_t seed);
void narrator_free(Narrator *narrator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Narrator, narrator_free)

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
