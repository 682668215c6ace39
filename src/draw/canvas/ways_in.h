// The clefts and steps by which one comes into a level that lies in rock.
#ifndef ROLLMAP_DRAW_CANVAS_WAYS_IN_H
#define ROLLMAP_DRAW_CANVAS_WAYS_IN_H

#include "draw/canvas/canvas.h"

// Their ground and their banks.
void paint_ways_in(Canvas *canvas);
// Steps that climb out of sight fade into the daylight. This comes after the light.
void paint_glare(const Canvas *canvas);

#endif
