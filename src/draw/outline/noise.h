// Chance for decoration. It depends on level and place alone, so nothing else can change it.
#ifndef ROLLMAP_DRAW_OUTLINE_NOISE_H
#define ROLLMAP_DRAW_OUTLINE_NOISE_H

#include "draw/outline/box.h"

#include <stdint.h>

uint64_t variety_at(int level, Point cell);
// From 0 to 1, and the same for the same variety and index.
double chance_of(uint64_t variety, int index);
// Likewise, but with only so many values. That makes for few figures, which an SVG defines once
// each.
double chance_among(uint64_t variety, int index, int values);
// From -1 to 1, changing smoothly over about `scale` cells.
double noise_at(int level, Vec at, double scale);

#endif
