// Small moves that make a plan's furniture sit naturally in a painting.
#ifndef ROLLMAP_DRAW_PAINTED_SETTLING_H
#define ROLLMAP_DRAW_PAINTED_SETTLING_H

#include "draw/painted/stretches.h"
#include "draw/symbols/object.h"

// Changes an array of Object, which holds the plan's.
void settle_objects(const Painting *painting, GArray *objects);
// Puts it with its back to the wall, so far along a stretch.
void set_against(Object *object, const WallStretch *stretch, double along);
// Whether it is a drain, a vent or the like, which is built square into a floor.
bool prop_is_let_in(const Prop *prop);

#endif
