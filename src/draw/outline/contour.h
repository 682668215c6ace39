// The true edge of a room whose shape does not follow its cells.
#ifndef ROLLMAP_DRAW_OUTLINE_CONTOUR_H
#define ROLLMAP_DRAW_OUTLINE_CONTOUR_H

#include "draw/outline/ring.h"

// Takes the corners of a space's ring, one for each cell's edge. Returns those of its shape, with
// every opening where it was, or NULL if its cells do not make that shape.
GArray *contour_of_shape(const Space *space, const GArray *corners);
// Likewise for a polygon (of Vec) that runs either way round.
GArray *contour_of_outline(const GArray *outline, const GArray *corners);

#endif
