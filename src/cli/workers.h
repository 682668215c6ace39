// Threads that work through a batch, each with a workspace of its own. Results are handed back in
// order, and files stay drafts until then, so nothing depends on which thread was quicker.
#ifndef ROLLMAP_CLI_WORKERS_H
#define ROLLMAP_CLI_WORKERS_H

#include "cli/files.h"
#include "cli/items.h"

typedef enum { OUTCOME_MADE, OUTCOME_SKIPPED, OUTCOME_FILTERED, OUTCOME_FAILED } ItemOutcome;

typedef struct {
    const char *input;
    char *seed, *used_seed; // the one given, and the one that the map needed; or NULL
    ItemOutcome outcome;
    ExitStatus status;
    rollmap_map *map; // NULL if it failed, or was skipped unmade
    GArray *targets;  // of Target, or NULL
    Drafts *drafts;   // or NULL
    GString *messages;
} Result;

void result_free(Result *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Result, result_free)

typedef struct Workers Workers;

// `planned` (of Target) is what to write for each map. All must outlast the workers.
Workers *workers_start(const rollmap *rm, const Items *items, const GArray *planned,
                       bool needs_maps);
// NULL after the last item.
Result *workers_next(Workers *workers);
// Waits for the threads, and drops what they made that was not asked for.
void workers_stop(Workers *workers);

#endif
