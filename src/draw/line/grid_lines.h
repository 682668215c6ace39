// The grid on a plan's floors, ruled to suit each of them.
#ifndef ROLLMAP_DRAW_LINE_GRID_LINES_H
#define ROLLMAP_DRAW_LINE_GRID_LINES_H

#include "draw/line/plan.h"

void paint_grid(const Pen *pen, const Plan *plan, Box visible);

#endif
