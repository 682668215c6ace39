// The key of a town's sheet: an entry for each building.
#ifndef ROLLMAP_DESCRIBE_TOWN_KEY_H
#define ROLLMAP_DESCRIBE_TOWN_KEY_H

#include "describe/key.h"

// Returns an array of KeyEntry, none with a number. Players get none.
GArray *describe_town(const Graph *town, const Phrases *phrases);
// The caller frees it. `building` counts from 1.
char *describe_building_name(const Graph *town, int building, const Phrases *phrases);

#endif
