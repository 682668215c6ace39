// The tunnels' dice give more stairs and ladders than a map has any use for.
#ifndef ROLLMAP_GENERATE_SPARE_FLIGHTS_H
#define ROLLMAP_GENERATE_SPARE_FLIGHTS_H

#include "generate/generator.h"

// Keeps one flight that leads off the map for every four rooms, or two. Of the others, one behind
// a wall becomes an alcove, and one in a room becomes something from the theme's tables.
void replace_spare_flights(Generator *generator);

#endif
