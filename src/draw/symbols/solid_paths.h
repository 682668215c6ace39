// The outline of a solid from above, as a cairo path about its prop's origin.
#ifndef ROLLMAP_DRAW_SYMBOLS_SOLID_PATHS_H
#define ROLLMAP_DRAW_SYMBOLS_SOLID_PATHS_H

#include "draw/pen/pen.h"
#include "model/prop.h"

enum { ROCK_CORNERS = 7 };

// Moves the context's origin, and turns it clockwise.
void move_and_turn(cairo_t *cr, Vec to, double degrees);
// The outline of a rock, as a prism whose points are kept in `corners`.
Solid prism_of_rock(const Solid *solid, Vec corners[ROCK_CORNERS]);
// The place in a turned solid's profile at which it is widest; of equal ones, the highest.
int widest_point(const Solid *solid);
// Every closed outline winds clockwise.
void solid_add_path(cairo_t *cr, const Solid *solid);
// `ring` picks a place in a turned solid's profile.
void solid_add_ring(cairo_t *cr, const Solid *solid, int ring);

#endif
