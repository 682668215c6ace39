// What a graph file says of a building: its storeys and their names, and its rooms' walls and
// windows.
#ifndef ROLLMAP_FORMAT_GRAPH_BUILDING_H
#define ROLLMAP_FORMAT_GRAPH_BUILDING_H

#include "model/graph.h"
#include "parse/node.h"

// For each room, what it says of its height.
typedef struct {
    const Node *level, *storey; // either may be NULL
    int storey_number;
} TypedHeight;

// Reads `storey`, `enclosure` and `windows`.
bool read_room_of_building(const Node *room, Space *space, TypedHeight *height, GError **error);
// If any room has a `storey`, this gives all their levels, and sets `ground_level` to that of
// storey 0. `heights` is an array of TypedHeight, one for each space.
bool turn_storeys_into_levels(Graph *graph, const GArray *heights, int *ground_level,
                              GError **error);
// Reads `levels`, which names them by storey if `ground_level` is not 0.
bool read_level_names(Graph *graph, const Node *names, int ground_level, GError **error);
// Once its links are read. A `ground_level` of 0 is that of the first way in.
void make_graph_a_building(Graph *graph, int ground_level);

#endif
