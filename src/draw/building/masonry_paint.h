// Paints a building's walls, and the shadow that they cast.
#ifndef ROLLMAP_DRAW_BUILDING_MASONRY_PAINT_H
#define ROLLMAP_DRAW_BUILDING_MASONRY_PAINT_H

#include "draw/building/masonry.h"

void masonry_paint_roofs(const Pen *pen, const Masonry *masonry, Box visible);
// On the ground and in the yards, so it comes after their floors.
void masonry_paint_shadow(const Pen *pen, const Masonry *masonry, Box visible);
// All but the partitions.
void masonry_paint_walls(const Pen *pen, const Masonry *masonry, Box visible);

#endif
