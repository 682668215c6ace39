// What lies round a building: grass, roads and paths.
#ifndef ROLLMAP_DRAW_CANVAS_OPEN_GROUND_H
#define ROLLMAP_DRAW_CANVAS_OPEN_GROUND_H

#include "draw/canvas/canvas.h"

void paint_open_ground(Canvas *canvas);

#endif
