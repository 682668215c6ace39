// Polygons as plain arrays of corners.
#ifndef ROLLMAP_DRAW_OUTLINE_POLYGON_H
#define ROLLMAP_DRAW_OUTLINE_POLYGON_H

#include "base/grid.h"
#include "draw/outline/box.h"

// Returns an array of Vec. It sorts `points`.
GArray *convex_hull(GArray *points);
bool polygon_has(const Vec *corners, int count, Vec at);
// Of one or more points.
Box box_of_points(const Vec *points, int count);
// Clockwise, from the upper left.
void box_corners(Box box, Vec corners[4]);
// Adds its edges to an array of Stroke.
void polygon_add_edges(GArray *edges, const Vec *corners, int count);
// Gives `value` to the grid's cells whose middles the edges (of Stroke) enclose. The grid has
// `scale` cells for each unit of the edges.
void grid_fill_within(Grid *grid, const GArray *edges, double scale, int value);

#endif
