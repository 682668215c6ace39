// The names of the files for one map.
#ifndef ROLLMAP_CLI_NAMES_H
#define ROLLMAP_CLI_NAMES_H

#include "cli/targets.h"

// Fills in the placeholders, with a file for each level where {level} asks for that. Refuses a name
// that is used twice, or would lose a file. `input` is the file that the map was read from, or
// NULL.
ExitStatus name_targets(rollmap *rm, const rollmap_map *map, const char *input,
                        const GArray *planned, GArray **named);
// Where a path really leads, through any symbolic links. The file need not exist.
char *real_path(const char *path);

#endif
