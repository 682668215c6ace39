// Open country from above: its grass and waters, its trails and cliffs, and all that grows on it.
#ifndef ROLLMAP_DRAW_CANVAS_WILDS_H
#define ROLLMAP_DRAW_CANVAS_WILDS_H

#include "draw/canvas/canvas.h"

void paint_country(Canvas *canvas);
// Woods, hills and the like, which may also lie within a room.
void paint_terrain(Canvas *canvas);

#endif
