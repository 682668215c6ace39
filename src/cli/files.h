// Writes files so that nobody loses one: each goes to a draft beside its target, and the drafts
// are renamed only when all are whole.
#ifndef ROLLMAP_CLI_FILES_H
#define ROLLMAP_CLI_FILES_H

#include "cli/names.h"

// `targets` is an array of Target.
ExitStatus write_targets(rollmap *rm, const rollmap_map *map, const GArray *targets);

#endif
