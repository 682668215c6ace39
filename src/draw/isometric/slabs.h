// What lies beneath a level: a course of stone and ragged rock, the joists of a storey, or turf.
#ifndef ROLLMAP_DRAW_ISOMETRIC_SLABS_H
#define ROLLMAP_DRAW_ISOMETRIC_SLABS_H

#include "draw/isometric/standing_walls.h"

// Draws the heavy line round the whole level, and then the slab under each piece (of WallPiece).
// Adds what they take up to an array of Bulk.
void draw_slabs(const Easel *easel, const WallSetting *setting, const GArray *pieces,
                GArray *bulks);

#endif
