// A level's walls as a mason would build them: in stretches of one fabric and thickness, from one
// corner or doorway to the next. A secret door is no doorway, and never ends a stretch.
#ifndef ROLLMAP_DRAW_PAINTED_STRETCHES_H
#define ROLLMAP_DRAW_PAINTED_STRETCHES_H

#include "draw/painted/painting.h"

typedef enum {
    FABRIC_NONE,
    FABRIC_MASONRY,
    FABRIC_ROCK,
    FABRIC_TIMBER,
    FABRIC_METAL,
    FABRIC_FIELDSTONE,
    FABRIC_RAIL
} Fabric;

typedef struct {
    Fabric fabric;
    double inner, outer; // how far its top reaches from its line, over its floor and away from it
    bool has_face;       // the wall's side shows, between its top and its floor
} WallBuild;

// Furniture stands this far from a wall's line, so a face may be so deep.
static const double FACE_CELLS = 0.11;

typedef struct {
    int space; // or NONE
    WallBuild build;
    GArray *points;   // of Vec, with the floor on their right
    GArray *lengths;  // of double: along the stretch to each point
    Vec adjoining[2]; // at each end, the outward way of the wall that goes on from there; or zero
    Box box;
    uint64_t variety;
} WallStretch;

// Returns an array of WallStretch that frees them with itself. It needs the painting's grids.
GArray *stretches_of_level(const Painting *painting, const Graph *graph);

static inline double stretch_length(const WallStretch *stretch) {
    return AT(stretch->lengths, double, stretch->lengths->len - 1);
}

// The place so far along it, and so far out from its line.
Vec stretch_point(const WallStretch *stretch, double along, double outward);
// The outward way of the wall at its start for 0, or its end for 1.
Vec stretch_end_normal(const WallStretch *stretch, int end);
// Whether it is straight, and runs north and south or east and west.
bool stretch_runs_along_grid(const WallStretch *stretch);
// Whether a wall lies across a stamp's span.
bool stamp_is_walled_up(const Stamp *stamp);

#endif
