// Moves the furniture that a change leaves without floor or in the way.
#ifndef ROLLMAP_EDIT_DISPLACE_H
#define ROLLMAP_EDIT_DISPLACE_H

#include "edit/editor.h"

// Flights that carry a link and people's markers are no furniture.
bool is_furniture(const Feature *feature);
// Takes a feature off the map, to be given a new place in its space when the change ends.
void lift_feature(Editor *editor, int feature, int space);
// Another tool's furniture counts as underfoot, since it may have been drawn in a doorway. It makes
// way only for the new doors of a link, which are those not among `old_doors` (of Opening).
void lift_loose_pieces_from_doorways(Editor *editor, int link, const GArray *old_doors);
// `features` (of Feature) stood in a space, on the cells for which `old_floor` holds 0, and are off
// the map. Those that do not suit its new floor are taken from the array, and lifted.
void lift_misfits(Editor *editor, int space, GArray *features, const Grid *old_floor,
                  bool rearranges);
// Removes the furniture of the flagged spaces, and orders what each now wishes for.
void replace_furniture(Editor *editor, const bool *spaces);
void refurnish_space(Editor *editor, int space);

// Clears the doorways of the disturbed spaces and the ways between them, and then places all that
// is lifted or ordered. It warns of what no longer fits.
void settle_furniture(Editor *editor);

#endif
