// Joins loose steps, head to tail, into closed loops.
#ifndef ROLLMAP_DRAW_OUTLINE_CLOSED_PATHS_H
#define ROLLMAP_DRAW_OUTLINE_CLOSED_PATHS_H

#include "draw/outline/ring.h"

typedef struct {
    Corner from;
    Vec to;
} Segment;

// Returns an array of loops, each an array of Corner, that frees them with itself.
GPtrArray *join_into_loops(const GArray *steps);

#endif
