// The props that a painting shows where a plan has a symbol: doors, windows, ladders and the like.
#ifndef ROLLMAP_DRAW_PAINTED_STAND_INS_H
#define ROLLMAP_DRAW_PAINTED_STAND_INS_H

#include "draw/painted/painting.h"

// Fills the painting's doors, windows and fixtures.
void add_stand_ins(const Painting *painting);
// Whether a painting shows a stamp as the thing itself. Otherwise its symbol is drawn on top.
bool stamp_is_painted(const Painting *painting, const Stamp *stamp);

#endif
