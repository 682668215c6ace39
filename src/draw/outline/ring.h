// A closed loop of corners: the edge of a space's floor, or of a hole in it.
#ifndef ROLLMAP_DRAW_OUTLINE_RING_H
#define ROLLMAP_DRAW_OUTLINE_RING_H

#include "draw/outline/box.h"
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
    int rank;        // where two rings overlap, the higher keeps its wall
    bool is_trimmed; // part of it lies on another floor, and has no wall there
} Ring;

// From a corner to the next.
static inline Stroke ring_edge(const Ring *ring, int index) {
    int next = index + 1 < length_of(ring->corners) ? index + 1 : 0;
    return (Stroke){AT(ring->corners, Corner, index).at, AT(ring->corners, Corner, next).at};
}

// An array of Ring that frees them with itself.
GArray *rings_new(void);
// Takes over `corners`.
void rings_add(GArray *rings, int space, GArray *corners);

// `kinds` has two bits for each side of a cell.
static inline EdgeKind edge_kind_at(const Grid *kinds, Point cell, Side side) {
    return (EdgeKind)(grid_get(kinds, cell) >> 2 * side & 3);
}

#endif
