// The hills and mountains of open country, as a height that the sun shades.
#ifndef ROLLMAP_DRAW_CANVAS_RELIEF_H
#define ROLLMAP_DRAW_CANVAS_RELIEF_H

#include "draw/canvas/canvas.h"

void paint_relief(Canvas *canvas);

#endif
