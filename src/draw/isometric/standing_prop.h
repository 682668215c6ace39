// A prop, stood up from its solids.
#ifndef ROLLMAP_DRAW_ISOMETRIC_STANDING_PROP_H
#define ROLLMAP_DRAW_ISOMETRIC_STANDING_PROP_H

#include "draw/isometric/solid_forms.h"
#include "draw/symbols/stamp.h"

// A prop in the place of its symbol, shrunk to fit if need be.
Object object_of_stamp(const Stamp *stamp, const Prop *prop);
// Round all that is seen of it from the side.
Bulk measure_prop(const Object *object);
void draw_prop(const Easel *easel, const Object *object);

#endif
