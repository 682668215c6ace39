// The cells that a virtual tabletop's pictures show.
#ifndef ROLLMAP_SHEET_SCENE_FRAME_H
#define ROLLMAP_SHEET_SCENE_FRAME_H

#include "draw/line/plan.h"

// All levels share it, or a token would jump as it takes the stairs. It holds each level's floor in
// a margin, and whatever is drawn further out: a hull, open country, or a building's grounds.
Rect scene_frame(const Map *map, PlanOptions options);

#endif
