// What a painting adds for its looks: lights where a space has too few, growth along a cave's
// walls, cobwebs and lilies. None of it is in the map, and each space's depends on nothing outside
// it.
#ifndef ROLLMAP_DRAW_PAINTED_EMBELLISH_H
#define ROLLMAP_DRAW_PAINTED_EMBELLISH_H

#include "draw/painted/painting.h"

// Adds them to an array of Object, which holds the plan's.
void embellish(const Painting *painting, const Map *map, GArray *objects);

#endif
