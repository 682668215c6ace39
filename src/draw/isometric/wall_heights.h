// Far walls stand, and any wall is cut down as far as it would hide a floor.
#ifndef ROLLMAP_DRAW_ISOMETRIC_WALL_HEIGHTS_H
#define ROLLMAP_DRAW_ISOMETRIC_WALL_HEIGHTS_H

#include "draw/isometric/wall_pieces.h"

static const double COURSE_HEIGHT = 0.3;

// Sets the heights in an array of WallPiece, and then joins those that make one straight run. Their
// `neighbours` mean nothing after that.
void settle_wall_heights(GArray *pieces, const WallSetting *setting);

#endif
