// The signs on a door that is secret, locked, trapped or one-way. They face the reader, and differ
// by shape, so that they survive a photocopier.
#ifndef ROLLMAP_DRAW_ISOMETRIC_DOOR_SIGNS_H
#define ROLLMAP_DRAW_ISOMETRIC_DOOR_SIGNS_H

#include "draw/isometric/palette.h"
#include "draw/symbols/stamp.h"

// Draws nothing for a plain door. `middle` is on paper.
void draw_door_signs(const Easel *easel, const Stamp *door, Vec middle);

#endif
