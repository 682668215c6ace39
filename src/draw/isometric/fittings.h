// What a plan shows by a symbol, and has no prop: flights, pits, ledges, catwalks and people.
#ifndef ROLLMAP_DRAW_ISOMETRIC_FITTINGS_H
#define ROLLMAP_DRAW_ISOMETRIC_FITTINGS_H

#include "draw/isometric/depth_order.h"
#include "draw/isometric/standing_flights.h"

// Whether its symbol is painted on the floor, as in a plan.
bool stamp_lies_flat(const Stamp *stamp);
// Its `top` is 0 if nothing of it stands above the floor.
Bulk measure_fitting(const Stamp *stamp);
void draw_fitting_below_floor(const Easel *easel, const Stamp *stamp);
void draw_fitting_above_floor(const Easel *easel, const Stamp *stamp);
// Where a person's letter goes, on paper.
Vec person_badge(const Stamp *person);
// The boards of a bridge or catwalk, which is walked along `axis`.
void draw_deck(const Easel *easel, Box deck, Axis axis, Colour colour);

#endif
