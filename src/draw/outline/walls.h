// Walls as long unbroken lines, so that their joins are clean.
#ifndef ROLLMAP_DRAW_OUTLINE_WALLS_H
#define ROLLMAP_DRAW_OUTLINE_WALLS_H

#include "draw/outline/outline.h"

typedef struct {
    GArray *points; // of Vec
    bool is_closed;
    Box box;
} WallLine;

// Cuts the rings at their gaps and joins the pieces and the partitions (of Stroke) end to end.
// Returns an array of WallLine that frees them with itself.
GArray *walls_from_rings(const GArray *rings, const GArray *partitions);

// Such a wall ends on a curved or rough one, at any angle.
bool wall_ends_off_grid(const WallLine *line);
// Whether three points follow each other along one axis, so that the middle one can be left out.
bool runs_straight(Vec a, Vec b, Vec c);

#endif
