// What grows in a cave: beds of moss with thickets on them, and weed in and round its pools.
#ifndef ROLLMAP_DRAW_PAINTED_GROWTH_H
#define ROLLMAP_DRAW_PAINTED_GROWTH_H

#include "draw/line/floor_patterns.h"
#include "draw/painted/decorator.h"
#include "draw/symbols/water.h"

// Whether it is the bare earth of a cave or a tunnel.
bool floor_is_wild(const Plan *plan, const PatternedFloor *floor);
// Above 0 where moss covers such a floor, and well below 0 where sand does.
double lushness_at(const Painting *painting, Vec at);

void grow_thickets(const Decorator *decorator, const PatternedFloor *floor);
// For a pool that nobody built.
void grow_round_pool(const Decorator *decorator, const Pool *pool);

#endif
