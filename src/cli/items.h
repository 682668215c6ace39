// What a batch works through: each input with each seed.
#ifndef ROLLMAP_CLI_ITEMS_H
#define ROLLMAP_CLI_ITEMS_H

#include "cli/arguments.h"

typedef struct Items Items;

// The arguments must outlast the result.
ExitStatus items_new(const rollmap *rm, const Arguments *arguments, Items **items);
void items_free(Items *items);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Items, items_free)

guint64 items_count(const Items *items);
// NULL for a generator.
const char *items_input(const Items *items, guint64 index);
// NULL without --seeds. The caller frees it.
char *items_seed(const Items *items, guint64 index);

// A seed that was picked for an input is then its own, so that another pass gets the same map.
void items_keep_seed(Items *items, guint64 index, const char *seed);

#endif
