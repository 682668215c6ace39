// Walking along the edge of a set of cells.
#ifndef ROLLMAP_BASE_CELL_EDGE_H
#define ROLLMAP_BASE_CELL_EDGE_H

#include "base/grid.h"

typedef struct {
    Point cell;
    Side side;
} CellEdge;

static inline bool cell_edge_equal(CellEdge a, CellEdge b) {
    return point_equal(a.cell, b.cell) && a.side == b.side;
}

// The next edge round the cells that are not NONE: clockwise for a `turn` of 1, and back for -1.
static inline CellEdge cell_edge_after(const Grid *cells, CellEdge edge, int turn) {
    Side along = side_turn(edge.side, turn);
    Point ahead = point_step(edge.cell, along);
    if (grid_get(cells, ahead) == NONE)
        return (CellEdge){edge.cell, along};
    if (grid_get(cells, point_step(ahead, edge.side)) == NONE)
        return (CellEdge){ahead, edge.side};
    return (CellEdge){point_step(ahead, edge.side), side_opposite(along)};
}

// A corner has the coordinates of the cell to its south-east. This is the one at which an edge
// starts, going clockwise.
static inline Point cell_edge_start(CellEdge edge) {
    return (Point){edge.cell.x + (edge.side == SIDE_EAST || edge.side == SIDE_SOUTH),
                   edge.cell.y + (edge.side == SIDE_SOUTH || edge.side == SIDE_WEST)};
}

// The edge that leaves a corner on a heading, as a side of the cell on its right.
static inline CellEdge cell_edge_from(Point corner, Side heading) {
    Side side = side_turn(heading, -1);
    Point offset = cell_edge_start((CellEdge){{0, 0}, side});
    return (CellEdge){{corner.x - offset.x, corner.y - offset.y}, side};
}

// The same edge, as a side of the cell beyond it.
static inline CellEdge cell_edge_flip(CellEdge edge) {
    return (CellEdge){point_step(edge.cell, edge.side), side_opposite(edge.side)};
}

#endif
