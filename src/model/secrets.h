// What a party knows without searching.
#ifndef ROLLMAP_MODEL_SECRETS_H
#define ROLLMAP_MODEL_SECRETS_H

#include "model/map.h"

// Whether a space of a traced map is only the cell of a door. `links` are those of each
// space.
bool is_door_cell(const Graph *graph, const Buckets *links, int space);
// For each link, whether players know of it. `found` may be NULL. The caller frees these.
bool *known_links(const Graph *graph, const bool *found);
// For each space, whether the party starts there for lack of a way in.
bool *unlinked_starts(const Graph *graph);
// Whether it takes a search to see it.
bool feature_is_concealed(const Feature *feature);

#endif
