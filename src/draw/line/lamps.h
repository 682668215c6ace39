// What gives light on a level. A painting and a tabletop's scene both take their lights from here.
#ifndef ROLLMAP_DRAW_LINE_LAMPS_H
#define ROLLMAP_DRAW_LINE_LAMPS_H

#include "draw/line/plan.h"

typedef struct {
    Vec at;
    Colour colour;
    double reach;  // in cells, at which its light has faded to nothing
    bool is_flame; // or else it glows steadily
} Lamp;

// Returns an array of Lamp: one for each thing that the plan shows, that gives light and is not
// hidden.
GArray *lamps_of_plan(const Plan *plan);

#endif
