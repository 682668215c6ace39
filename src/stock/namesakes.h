// Keeps a stranger from sharing a name with someone in the plot, whom players would take for kin.
#ifndef ROLLMAP_STOCK_NAMESAKES_H
#define ROLLMAP_STOCK_NAMESAKES_H

#include "theme/tables.h"

// The set of words with a capital in a graph's text, and in all that its plot may yet say.
GHashTable *list_names_in_use(const Graph *graph, const Tables *plot);
void add_names(GHashTable *names, const char *text);
bool shares_a_name(GHashTable *names, const char *text);

#endif
