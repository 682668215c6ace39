// Which props a cut-away shows, how high they stand, and which are cut down to show what is behind.
#ifndef ROLLMAP_DRAW_ISOMETRIC_PROP_STAGING_H
#define ROLLMAP_DRAW_ISOMETRIC_PROP_STAGING_H

#include "draw/isometric/standing_prop.h"
#include "draw/isometric/wall_pieces.h"

// Returns an array of Object. `pieces` is one of WallPiece.
GArray *stage_props(const WallSetting *setting, const GArray *pieces, bool adds_sconces);
// Whether it is a rug, a platform or the like, which all that stands is drawn over.
bool prop_lies_on_floor(const Object *object, const Bulk *bulk);

#endif
