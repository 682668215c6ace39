// Traces walls and the edges of floors as cairo paths.
#ifndef ROLLMAP_DRAW_PEN_WALL_PATHS_H
#define ROLLMAP_DRAW_PEN_WALL_PATHS_H

#include "draw/outline/walls.h"

#include <cairo.h>

// These add what comes near `visible` to the path.
void wall_add_path(cairo_t *cr, const WallLine *line, Box visible);
void ring_add_path(cairo_t *cr, const Ring *ring);
void rings_add_path(cairo_t *cr, const GArray *rings, Box visible);

#endif
