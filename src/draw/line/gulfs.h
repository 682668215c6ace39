// Voids in the floor. Each is outlined as a pool is, beneath its catwalks too.
#ifndef ROLLMAP_DRAW_LINE_GULFS_H
#define ROLLMAP_DRAW_LINE_GULFS_H

#include "draw/symbols/water.h"

bool feature_is_in_gulf(const Feature *feature);
// Returns an array of Pool that frees them with itself.
GArray *gulfs_of_level(const Map *map, int level, const Grid *owners);
// Paints within the clip, which should be the floor of its space.
void gulf_paint(const Pen *pen, const Pool *gulf, int level);

#endif
