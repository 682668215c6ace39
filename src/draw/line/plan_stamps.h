// Turns a level's features, openings and marks into stamps.
#ifndef ROLLMAP_DRAW_LINE_PLAN_STAMPS_H
#define ROLLMAP_DRAW_LINE_PLAN_STAMPS_H

#include "draw/symbols/stamp.h"

// Returns an array of Stamp, in the order painted.
GArray *stamps_of_level(const Map *map, int level, const Style *style, const Grid *owners);

Stamp stamp_of_feature(const Graph *graph, const Grid *owners, const Feature *feature);

#endif
