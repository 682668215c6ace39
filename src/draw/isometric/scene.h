// Gathers all that stands on a level, and draws it from far to near, over its shadows.
#ifndef ROLLMAP_DRAW_ISOMETRIC_SCENE_H
#define ROLLMAP_DRAW_ISOMETRIC_SCENE_H

#include "draw/isometric/cutaway.h"
#include "draw/isometric/palette.h"
#include "draw/isometric/wall_pieces.h"

// Fills the cut-away's `inlays`, `standing` and `bodies`. `pieces` is an array of WallPiece.
void draw_scene(Cutaway *cutaway, const WallSetting *setting, const GArray *pieces,
                const Palette *palette, bool adds_sconces);

#endif
