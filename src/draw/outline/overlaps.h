// Settles the places where the outlines of two spaces run through each other.
#ifndef ROLLMAP_DRAW_OUTLINE_OVERLAPS_H
#define ROLLMAP_DRAW_OUTLINE_OVERLAPS_H

#include "draw/outline/ring.h"

// Whether the first ring keeps its wall where it overlaps the second.
bool ring_outranks(const Ring *ring, const Ring *other);
// Turns into gaps the stretches of wall that lie on the floor of a space which outranks their own.
// The rings of each space must follow one another.
void trim_overlaps(const Graph *graph, GArray *rings);

#endif
