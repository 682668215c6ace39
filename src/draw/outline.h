// The drawn edge of each space on a level.
#ifndef ROLLMAP_DRAW_OUTLINE_H
#define ROLLMAP_DRAW_OUTLINE_H

#include "draw/box.h"
#include "model/map.h"

// What runs from a corner to the next.
typedef enum {
    EDGE_WALL,
    EDGE_OPENING, // a wall with a symbol over it, which must stay on the grid line
    EDGE_GAP,
} EdgeKind;

typedef struct {
    Vec at;
    EdgeKind edge;
} Corner;

// A closed loop, with the floor on its right.
typedef struct {
    int space;
    GArray *corners; // of Corner
    Box box;
} Ring;

// Returns an array of Ring that frees them with itself.
GArray *outline_level(const Map *map, int level);

#endif
