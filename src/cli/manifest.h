// One line of JSON for each item of a batch.
#ifndef ROLLMAP_CLI_MANIFEST_H
#define ROLLMAP_CLI_MANIFEST_H

#include "cli/workers.h"

// `album` is the file of many maps that the item went into, or NULL. The caller frees the line.
char *manifest_line(const Result *result, const char *album);

// Refuses to replace a file that is no manifest, unless --force is given.
ExitStatus manifest_open(const rollmap *rm, Draft **draft);

#endif
