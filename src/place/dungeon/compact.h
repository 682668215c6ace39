// Slides everything along one axis at once, to the cheapest places that keep its order.
#ifndef ROLLMAP_PLACE_DUNGEON_COMPACT_H
#define ROLLMAP_PLACE_DUNGEON_COMPACT_H

#include "place/shared/layout.h"

// A block of one of several layouts.
typedef struct {
    int layout, block;
} BlockPlace;

// Two blocks that a flight joins, and that should lie one above the other.
typedef struct {
    int link;
    BlockPlace ends[2];
} Tie;

// Marks the occupancy anew, unless the layout is too large for a level or the work is abandoned:
// then it returns false.
bool survey_if_small(Layout *layout);

// Each compacts along one axis and then the other. They need no occupancy, and end as above.
bool compact(Layout *layout, Axis first);
// `layouts` may have gaps of NULL. `ties` is an array of Tie.
bool compact_together(Layout *const *layouts, int count, const GArray *ties);

#endif
