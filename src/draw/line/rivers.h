// The rivers of open country, each from its source to where it ends.
#ifndef ROLLMAP_DRAW_LINE_RIVERS_H
#define ROLLMAP_DRAW_LINE_RIVERS_H

#include "draw/line/hinterland.h"

// A pool takes a river that other borders shut in.
typedef enum { MOUTH_SEA, MOUTH_EDGE, MOUTH_RIVER, MOUTH_POOL } Mouth;

typedef struct {
    GArray *points;      // of Vec: bent, from the source on
    GArray *half_widths; // of double, for each point
    Mouth mouth;
} River;

// Returns an array of River that frees them with itself.
GArray *trace_rivers(const Map *map, const Hinterland *hinterland);

#endif
