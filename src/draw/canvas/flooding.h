// Pools, streams and channels, and gulfs and chasms.
#ifndef ROLLMAP_DRAW_CANVAS_FLOODING_H
#define ROLLMAP_DRAW_CANVAS_FLOODING_H

#include "draw/canvas/canvas.h"

static const double CULVERT_CELLS = 0.7;

void paint_waters(Canvas *canvas);
// The shapes of water out in the open, as an array of Ring. It deepens over `softness` samples.
void paint_open_water(Canvas *canvas, const GArray *rings, int softness);

#endif
