// Puts things in the order in which they must be painted, so that the nearer cover the farther.
#ifndef ROLLMAP_DRAW_ISOMETRIC_DEPTH_ORDER_H
#define ROLLMAP_DRAW_ISOMETRIC_DEPTH_ORDER_H

#include "base/array.h"
#include "draw/isometric/projection.h"

enum { BULK_CORNERS = 8 };

// The room that a thing takes: a convex footprint, between two heights.
typedef struct {
    Vec corners[BULK_CORNERS];
    int count;
    double base, top;
} Bulk;

// Round any points. Of more than BULK_CORNERS, it keeps those that reach farthest.
Bulk bulk_around(const Vec *points, int count, double base, double top);
Bulk bulk_of_box(Box box, double base, double top);
// Its outline on paper, as an array of Vec.
GArray *bulk_outline(const Bulk *bulk);
// Takes an array of Bulk, and returns their indices as an array of int, the farthest first.
GArray *order_by_depth(const GArray *bulks);

#endif
