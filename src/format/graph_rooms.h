// What a typed room gets from its name: furniture, words from the theme, and its number.
#ifndef ROLLMAP_FORMAT_GRAPH_ROOMS_H
#define ROLLMAP_FORMAT_GRAPH_ROOMS_H

#include "format/graph_slips.h"
#include "format/graph_yaml.h"

typedef struct {
    Graph *graph;
    const GraphRequest *request;
    const Catalogue *catalogue;
    const Node *rooms;          // of the file; or NULL
    GHashTable *self_furnished; // the indices + 1 of the rooms that list their features
    bool is_building;
} NamedRooms;

bool furnish_rooms_by_name(const NamedRooms *rooms, Random *random, GError **error);
// A room whose word is a number has that number, unless another asks for it. Fails if two ask for
// the same. `namings` is an array of RoomNaming.
bool number_rooms_by_word(Graph *graph, const GArray *namings, GError **error);

#endif
