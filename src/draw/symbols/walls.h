// Walls as long unbroken lines, so that their joins are clean.
#ifndef ROLLMAP_DRAW_SYMBOLS_WALLS_H
#define ROLLMAP_DRAW_SYMBOLS_WALLS_H

#include "draw/outline/outline.h"

#include <cairo.h>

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

// These add what comes near `visible` to the path.
void wall_add_path(cairo_t *cr, const WallLine *line, Box visible);
void ring_add_path(cairo_t *cr, const Ring *ring);
void rings_add_path(cairo_t *cr, const GArray *rings, Box visible);

#endif
