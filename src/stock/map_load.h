// How long a room's entry is before it has any notes. The key is written later and in any language,
// so these are the usual lengths of its sentences.
#ifndef ROLLMAP_STOCK_MAP_LOAD_H
#define ROLLMAP_STOCK_MAP_LOAD_H

#include "model/map.h"

// For each space, the characters that the key spends on its ways and courses. The caller frees it.
int *estimate_map_loads(const Map *map);

#endif
