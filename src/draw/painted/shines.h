// The lights of a painting: its plan's lamps, daylight at its windows, and a glow on centrepieces.
#ifndef ROLLMAP_DRAW_PAINTED_SHINES_H
#define ROLLMAP_DRAW_PAINTED_SHINES_H

#include "draw/line/lamps.h"
#include "draw/painted/painting.h"

typedef struct {
    Lamp lamp;
    double strength;
    bool is_unseen; // it has no flame to show, as daylight has none
} Shine;

// Returns an array of Shine, for the plan's lighting.
GArray *shines_of_plan(const Plan *plan, const PaintPalette *palette);

// Adds the daylight that falls outside each way in.
void light_approaches(const Painting *painting, GArray *shines);

// Returns an array of Lamp: a bloom for each small solid on a deck that glows.
GArray *gleams_of_painting(const Painting *painting);

// Adds a soft light over the largest thing in each space, or the middle of a large one, if no lamp
// is near it.
void light_centrepieces(const Painting *painting, GArray *shines);

#endif
