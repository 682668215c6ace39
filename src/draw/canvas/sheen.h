// The light that water throws back.
#ifndef ROLLMAP_DRAW_CANVAS_SHEEN_H
#define ROLLMAP_DRAW_CANVAS_SHEEN_H

#include "draw/canvas/canvas.h"

// Wavelets, and the broken images of lamps, on the ground. They stray over the shore, so the caller
// masks them.
void paint_sheen(const Canvas *canvas, Hue pale);

#endif
