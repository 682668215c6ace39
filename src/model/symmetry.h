// Turning, flipping and shifting a whole map. The log of rolls, and the dice, stay as they fell.
#ifndef ROLLMAP_MODEL_SYMMETRY_H
#define ROLLMAP_MODEL_SYMMETRY_H

#include "model/map.h"

// Round the floor of all levels.
Rect map_floor_bounds(const Map *map);
// `north` and `east` are the sides that these two become. The north-west corner of the floor's
// bounds goes to `corner`.
void transform_map(Map *map, Side north, Side east, Point corner);

// Where that would take a point of the map.
Vec transform_point(const Map *map, Side north, Side east, Point corner, Vec at);

static inline void shift_map_to(Map *map, Point corner) {
    transform_map(map, SIDE_NORTH, SIDE_EAST, corner);
}

#endif
