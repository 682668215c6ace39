// Which dressing goes with which piece of furniture, as chairs and crockery do with their table.
// A map does not say, so it is told from what lies on or against what.
#ifndef ROLLMAP_EDIT_BELONGINGS_H
#define ROLLMAP_EDIT_BELONGINGS_H

#include "model/map.h"

// Removes from `dressing` what belongs to one of `features`, and returns it as an array of
// Dressing. It keeps to the cells for which `floor` holds 0, as nothing belongs across a wall.
GArray *take_belongings(GArray *dressing, const GArray *features, int piece, const Grid *floor);
// Removes the flagged dressing, and whatever lay on it rather than on one of `features`.
void drop_dressing(GArray *dressing, const GArray *features, const bool *is_flagged);

#endif
