// What must differ in a plan that is to lie under a cut-away.
#ifndef ROLLMAP_DRAW_ISOMETRIC_PLAN_CHANGES_H
#define ROLLMAP_DRAW_ISOMETRIC_PLAN_CHANGES_H

#include "draw/isometric/palette.h"
#include "draw/isometric/wall_pieces.h"

// Its grass is drawn on the easel instead.
void suit_plan_to_cutaway(Plan *plan, const WallSetting *setting, const Easel *easel);

#endif
