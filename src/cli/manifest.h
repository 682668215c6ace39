// One line of JSON for each item of a batch.
#ifndef ROLLMAP_CLI_MANIFEST_H
#define ROLLMAP_CLI_MANIFEST_H

#include "cli/workers.h"

// `album` is the file of many maps that the item went into, or NULL. The caller frees the line.
char *manifest_line(const Result *result, const char *album);

#endif
