// One solid of a prop, set in its place on the map and drawn from the side.
#ifndef ROLLMAP_DRAW_ISOMETRIC_SOLID_FORMS_H
#define ROLLMAP_DRAW_ISOMETRIC_SOLID_FORMS_H

#include "draw/isometric/depth_order.h"
#include "draw/isometric/forms.h"
#include "draw/symbols/object.h"

typedef struct {
    Solid solid; // with the map's place, angle and heights, and the object's scale
    Colour colour;
    Bulk bulk;
} PlacedSolid;

PlacedSolid place_solid(const Palette *palette, const Object *object, Solid solid);
// Lowers it to a height. Returns false if nothing is left, or if its form cannot be cut.
bool cut_solid(PlacedSolid *placed, double height);
// Whether it has no body of its own, and so may be painted on another solid.
bool solid_is_decal(const Solid *solid);
// An upright decal shows only from the front.
bool solid_is_turned_away(const Solid *solid);
void draw_solid(const Easel *easel, const PlacedSolid *placed);

#endif
