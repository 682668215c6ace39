// The roofs that an upper storey looks down on.
#ifndef ROLLMAP_DRAW_PAINTED_ROOFTOPS_H
#define ROLLMAP_DRAW_PAINTED_ROOFTOPS_H

#include "draw/building/roofs.h"

// Those of one storey.
typedef struct {
    GArray *outlines; // of Ring: its curved rooms
    Roof *slopes;     // over the square ones; or NULL
} Rooftop;

// Returns an array of Rooftop, from the ground up, that frees them with itself.
GArray *rooftops_below(const Map *map, int level);

#endif
