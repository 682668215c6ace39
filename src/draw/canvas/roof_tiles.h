// Tiles the roofs that an upper storey looks down on.
#ifndef ROLLMAP_DRAW_CANVAS_ROOF_TILES_H
#define ROLLMAP_DRAW_CANVAS_ROOF_TILES_H

#include "draw/canvas/canvas.h"

// Takes an array of Rooftop.
void paint_rooftops(const Canvas *canvas, const GArray *rooftops);

#endif
