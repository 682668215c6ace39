// Measures a painting, from a finished plan.
#ifndef ROLLMAP_DRAW_PAINTED_PAINTING_BUILD_H
#define ROLLMAP_DRAW_PAINTED_PAINTING_BUILD_H

#include "draw/painted/painting.h"

// The plan must last as long as the result. Its objects are settled and added to,
// and its shores are roughened.
Painting *painting_new(const Map *map, Plan *plan, const PlanOptions *options);
void painting_free(Painting *painting);

#endif
