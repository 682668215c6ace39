// From options and text to the steps of an edit, and the theme and seed that they need.
#ifndef ROLLMAP_API_EDITS_H
#define ROLLMAP_API_EDITS_H

#include "api/workspace.h"

// Applies the flags such as --name, then each --step, and then --steps. Takes over `map`, which it
// returns if there is nothing to do.
Map *edit_as_options_ask(rollmap *rm, Map *map, GError **error);
// Applies a step for each line.
Map *edit_by_lines(rollmap *rm, const Map *map, const char *lines, GError **error);

#endif
