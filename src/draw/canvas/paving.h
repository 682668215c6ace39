// The floors of spaces: the flags, tiles, setts, boards and plates that are laid.
#ifndef ROLLMAP_DRAW_CANVAS_PAVING_H
#define ROLLMAP_DRAW_CANVAS_PAVING_H

#include "draw/canvas/canvas.h"

void paint_paving(Canvas *canvas);
// Adds the rings of one space to the path.
void add_floor_of_space(const Plan *plan, cairo_t *cr, int space);

#endif
