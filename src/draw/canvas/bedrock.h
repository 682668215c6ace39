// The rock round a dungeon: cracked plates, which fade into the dark away from its floors.
#ifndef ROLLMAP_DRAW_CANVAS_BEDROCK_H
#define ROLLMAP_DRAW_CANVAS_BEDROCK_H

#include "draw/canvas/canvas.h"

void paint_bedrock(Canvas *canvas);

#endif
