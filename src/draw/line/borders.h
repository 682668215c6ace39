// Trails, rivers, cliffs and the like, along a line.
#ifndef ROLLMAP_DRAW_LINE_BORDERS_H
#define ROLLMAP_DRAW_LINE_BORDERS_H

#include "draw/line/country.h"

void line_paint(const Pen *pen, const Line *line);
// How far its drawing reaches to either side.
double line_reach(const Line *line);

#endif
