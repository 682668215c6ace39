// Things on walls. What hung on a wall that has been cut away moves to one that stands, and bare
// masonry gets sconces, which like debris in a plan mean nothing.
#ifndef ROLLMAP_DRAW_ISOMETRIC_HANGINGS_H
#define ROLLMAP_DRAW_ISOMETRIC_HANGINGS_H

#include "draw/isometric/wall_pieces.h"
#include "draw/symbols/object.h"

// Changes an array of Object, to suit one of WallPiece.
void hang_objects(GArray *objects, const GArray *pieces, const WallSetting *setting,
                  bool adds_sconces);

#endif
