// Parts one level's floor into rooms and passages.
#ifndef ROLLMAP_EXCHANGE_ROOMS_H
#define ROLLMAP_EXCHANGE_ROOMS_H

#include "exchange/survey.h"

// Adds the spaces to the survey's map, with what its remarks say of them. Returns the space of each
// cell, or NULL past the limit on spaces. `closed` gets a bit for each side of a cell that has a
// barrier.
Grid *find_spaces(Survey *survey, int level, Grid *closed);

static inline bool is_closed(const Grid *closed, Point cell, Side side) {
    return (MAX(grid_get(closed, cell), 0) & 1 << side) != 0;
}

// On both cells of the edge.
void close_edge(Grid *closed, Point cell, Side side);

#endif
