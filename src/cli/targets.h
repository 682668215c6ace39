// The files to write. All their names are worked out and checked before any is touched.
#ifndef ROLLMAP_CLI_TARGETS_H
#define ROLLMAP_CLI_TARGETS_H

#include "cli/arguments.h"

typedef struct {
    char *path; // "-" for standard output
    char *format;
    int traits;
} Target;

// Gives each -o its format, or makes the default one. Returns an array of Target, whose paths
// still hold their {placeholders}.
ExitStatus plan_targets(rollmap *rm, const Arguments *arguments, GArray **targets);
// Fills in the placeholders, and refuses a name that is used twice or would lose an input.
// `input` is the file that the map was read from, or NULL.
ExitStatus name_targets(const rollmap *rm, const rollmap_map *map, const char *input,
                        GArray *targets);
// Where a path really leads, through any symbolic links. The file need not exist.
char *real_path(const char *path);

#endif
