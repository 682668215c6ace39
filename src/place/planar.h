// A layout without crossings for any planar graph. It is vast, and wants compacting.
#ifndef ROLLMAP_PLACE_PLANAR_H
#define ROLLMAP_PLACE_PLANAR_H

#include "place/layout.h"

bool layout_is_planar(const Layout *layout);
// Takes a connected layout with nothing placed and no hints, and leaves its ground unmarked.
// Returns false if there is no such layout. Each `variant` gives another.
bool lay_planar(Layout *layout, int variant);

#endif
