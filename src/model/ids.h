// Ids that last. A new one ends in a number that no id of its map has ended in, so it never stands
// for something that was removed.
#ifndef ROLLMAP_MODEL_IDS_H
#define ROLLMAP_MODEL_IDS_H

#include "model/map.h"

// The highest number that ends one of the ids that the map has now.
int64_t map_highest_id(const Map *map);
// Raises the graph's count to that. Call it before removing anything.
void map_count_ids(Map *map);
// A new id, such as "r57" for the prefix "r", once the ids have been counted.
const char *graph_new_id(Graph *graph, const char *prefix);
// Gives one to each opening, feature, course and person that has none.
void map_give_ids(Map *map);

#endif
