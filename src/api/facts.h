// Numbers that describe a map, and conditions on them.
#ifndef ROLLMAP_API_FACTS_H
#define ROLLMAP_API_FACTS_H

#include "base/error.h"
#include "rollmap.h"

// Reads a condition such as "loops>=3, rooms<20", and tests it unless `map` is NULL.
bool condition_test(const char *text, const rollmap_map *map, bool *holds, GError **error);

#endif
