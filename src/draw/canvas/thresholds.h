// Where a built floor ends at the bare earth of a cave, with no door between them.
#ifndef ROLLMAP_DRAW_CANVAS_THRESHOLDS_H
#define ROLLMAP_DRAW_CANVAS_THRESHOLDS_H

#include "draw/canvas/canvas.h"

// A kerb ends the floor, stray flags lie beyond it, and fallen blocks at its ends.
void paint_thresholds(const Canvas *canvas);
// Whether the floor at a place is bare earth. Rock is not.
bool is_on_earth(const Canvas *canvas, Vec at);

#endif
