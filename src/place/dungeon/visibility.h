// A drawing of a planar graph in which each node is a level bar, and each link an upright line
// between two bars that meets no other.
#ifndef ROLLMAP_PLACE_DUNGEON_VISIBILITY_H
#define ROLLMAP_PLACE_DUNGEON_VISIBILITY_H

#include <stdbool.h>

typedef struct {
    int ends[2];
    int column; // to be filled in
} Upright;

// The links are distinct, and join all the nodes. Gives each node a row and each link a column of
// its own, counted from 0, with node 0 on the outside. Returns false if the graph is not planar.
bool find_visibility(int node_count, int *rows, Upright *links, int link_count);

#endif
