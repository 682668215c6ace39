// Removes the dressing that a change leaves without floor or wall, or in the way.
#ifndef ROLLMAP_EDIT_CLEAR_DRESSING_H
#define ROLLMAP_EDIT_CLEAR_DRESSING_H

#include "edit/editor.h"

// `dressing` lay in a space, on the cells for which `old_floor` holds 0, and is off the map with
// `features`. What does not suit the new floor is dropped from it.
void drop_misfit_dressing(Editor *editor, int space, GArray *dressing, const GArray *features,
                          const Grid *old_floor);
// For the features from `first`, which have been set down on the first `count` of the dressing.
void clear_dressing_under(Editor *editor, int first, int count);
// For the doors, windows and flights of the disturbed spaces that were not there `before`.
void clear_dressing_from_ways(Editor *editor, const Map *before);
void clear_dressing_from_rock(Editor *editor);

// What stood in the alcoves of a passage that has been dug anew.
void clear_dressing_from_old_passages(Editor *editor, const Map *before, int level);

#endif
