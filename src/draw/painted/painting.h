// One level in full colour, measured and ready to paint.
#ifndef ROLLMAP_DRAW_PAINTED_PAINTING_H
#define ROLLMAP_DRAW_PAINTED_PAINTING_H

#include "draw/brush/soft_field.h"
#include "draw/line/plan.h"

typedef struct Painting Painting;

struct Painting {
    const Plan *plan;
    const PaintPalette *palette;
    const Style *style;
    Grid *floors;        // a ring grid of the spaces
    Grid *courses;       // likewise, of the CourseKind of what is open
    uint64_t *varieties; // for each space, by its place
    GArray *walls;       // of WallStretch, in the order painted
    GArray *approaches;  // of Approach
    GArray *lamps;       // of Shine
    GArray *gleams;      // of Lamp: the screens and panels of a deck, which light nothing else
    SoftField nearness;  // to any floor, for the rock to fade into the dark

    // Arrays of Object, for what a plan has symbols for.
    GArray *doors;    // in the gaps of walls
    GArray *windows;  // on top of walls
    GArray *fixtures; // ladders, pits and all the rest

    // What an upper storey looks down on. They are NULL on any other level.
    Plan *ground_plan;
    Painting *ground;
    GArray *rooftops; // of Rooftop
};

#endif
