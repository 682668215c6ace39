// Measures a painting, from a finished plan.
#ifndef ROLLMAP_DRAW_PAINTED_PAINTING_BUILD_H
#define ROLLMAP_DRAW_PAINTED_PAINTING_BUILD_H

#include "draw/painted/painting.h"

// The plan must last as long as the result. It gains the torches that the painting hangs.
Painting *painting_new(const Map *map, Plan *plan, const PlanOptions *options);
void painting_free(Painting *painting);

#endif
