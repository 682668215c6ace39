// Edits maps for tests through the public API.
#ifndef ROLLMAP_TESTS_EDIT_EDITING_H
#define ROLLMAP_TESTS_EDIT_EDITING_H

#include "support/maps.h"

// Returns NULL if a step is refused, and then the workspace's last error says why.
Map *try_steps(rollmap *rm, Map *map, const char *steps);
// Fails the test if a step is refused.
Map *edit_map(rollmap *rm, Map *map, const char *steps);
// The warnings so far, one on each line.
char *take_warnings(rollmap *rm);
Map *open_map(const char *path);
Map *roll_from_line(const char *line, int seed);
// Fails the test if no space has the number.
Space *room_numbered(const Map *map, int number);
// The features in a space that are neither flights with a link nor people.
int count_furniture(const Map *map, const Space *space);

#endif
