// Paints a hull.
#ifndef ROLLMAP_DRAW_LINE_HULL_PAINT_H
#define ROLLMAP_DRAW_LINE_HULL_PAINT_H

#include "draw/line/hull.h"
#include "draw/pen/pen.h"

// Beneath the floor.
void hull_paint(const Pen *pen, const Hull *hull, Box visible);
// With the walls.
void hull_paint_frames(const Pen *pen, const Hull *hull, Box visible);

#endif
