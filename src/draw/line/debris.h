// Chips of stone, cracks near the walls, and low terraces across a cave's ways. They mean nothing.
#ifndef ROLLMAP_DRAW_LINE_DEBRIS_H
#define ROLLMAP_DRAW_LINE_DEBRIS_H

#include "draw/outline/obstacles.h"
#include "draw/pen/pen.h"
#include "model/map.h"

typedef enum { DEBRIS_CHIPS, DEBRIS_STONES, DEBRIS_CRACK, DEBRIS_TERRACE } DebrisKind;

typedef struct {
    DebrisKind kind;
    Vec at;
    Side heading;   // of a crack, which starts at a wall; or down a terrace
    double breadth; // of a terrace
    uint64_t variety;
} Debris;

// Returns an array of Debris that touches no obstacle.
GArray *scatter_debris(const Map *map, int level, const Grid *owners, const Obstacles *obstacles);
void debris_paint(const Pen *pen, const GArray *debris, Box visible);

#endif
