// Small moves that make a plan's furniture sit naturally in a painting.
#ifndef ROLLMAP_DRAW_PAINTED_SETTLING_H
#define ROLLMAP_DRAW_PAINTED_SETTLING_H

#include "draw/painted/stretches.h"
#include "draw/symbols/object.h"

// Changes an array of Object, which holds the plan's.
void settle_objects(const Painting *painting, GArray *objects);
// Puts it with its back to the wall, so far along a stretch.
void set_against(Object *object, const WallStretch *stretch, double along);

#endif
