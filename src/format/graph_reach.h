// Whether a party can get everywhere in a typed graph. `namings` is an array of RoomNaming.
#ifndef ROLLMAP_FORMAT_GRAPH_REACH_H
#define ROLLMAP_FORMAT_GRAPH_REACH_H

#include "format/graph_slips.h"

// Gives the first room an entrance if none has one, and one to each part that no link leads to.
void add_entrances(Graph *graph, const GArray *namings, Warnings *warnings);
void warn_of_lost_keys(const Graph *typed, const GArray *namings, Warnings *warnings);

#endif
