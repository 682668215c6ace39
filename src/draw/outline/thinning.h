// Takes corners out of curved walls, for programs that cannot use short segments.
#ifndef ROLLMAP_DRAW_OUTLINE_THINNING_H
#define ROLLMAP_DRAW_OUTLINE_THINNING_H

#include "draw/outline/walls.h"

// Takes an array of WallLine. A segment stays under `shortest` only where walls would otherwise
// part or cross.
void walls_thin(GArray *walls, double shortest);

#endif
