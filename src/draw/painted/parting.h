// Moves apart what the furnisher's whole cells leave touching in a painting.
#ifndef ROLLMAP_DRAW_PAINTED_PARTING_H
#define ROLLMAP_DRAW_PAINTED_PARTING_H

#include "draw/painted/painting.h"

// Small things come out from under a cave's rock and off a channel's kerb, and hangings slide
// along their walls to a free place. Nothing is taken away, as the key may speak of it.
void part_objects(const Painting *painting, GArray *objects);

#endif
