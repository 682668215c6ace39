// The key: a few sentences for each numbered space. Directions and numbers come from the map.
#ifndef ROLLMAP_DESCRIBE_KEY_H
#define ROLLMAP_DESCRIBE_KEY_H

#include "describe/key_entry.h"
#include "describe/phrases.h"
#include "model/cast.h"
#include "model/map.h"

// Returns an array of KeyEntry in the order of their numbers (on another tool's map, level by
// level), which frees them with itself. `level` is 0 for all.
GArray *describe_key(const Map *map, int level, const Phrases *phrases);

// Like describe_key, for a cast of characters.
GArray *describe_cast(const Cast *cast, const Phrases *phrases);

#endif
