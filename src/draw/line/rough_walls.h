// Walls as a pen would draw them: thick and thin by turns, and in facets round a cave.
#ifndef ROLLMAP_DRAW_LINE_ROUGH_WALLS_H
#define ROLLMAP_DRAW_LINE_ROUGH_WALLS_H

#include "draw/outline/outline.h"

// Takes corners out of the caves' rings, and nudges the rest.
void facet_caves(const Graph *graph, int level, GArray *rings);
// Returns rings that lie outside these, by a varying distance of about 1.3 times `wall_weight`.
// Filled with ink beneath the floor, they thicken outer walls and take no room from furniture.
GArray *swell_rings(int level, const GArray *rings, double wall_weight);

#endif
