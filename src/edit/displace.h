// Moves the furniture that a change leaves without floor or in the way.
#ifndef ROLLMAP_EDIT_DISPLACE_H
#define ROLLMAP_EDIT_DISPLACE_H

#include "edit/editor.h"

// Takes a feature off the map with its belongings, to be given a new place in its space when the
// change ends.
void lift_feature(Editor *editor, int feature, int space);
// Another tool's furniture counts as underfoot, since it may have been drawn in a doorway. It makes
// way only for the new doors of a link, which are those not among `old_doors` (of Opening).
void lift_loose_pieces_from_doorways(Editor *editor, int link, const GArray *old_doors);

// What stood in a space whose floor is changing, and is off the map.
typedef struct {
    GArray *features;      // of Feature
    GArray *dressing;      // of Dressing
    const Grid *old_floor; // it holds 0 for the cells that they stood on
} LiftedContents;

// What does not suit the space's new floor is taken from the arrays, and lifted or dropped.
void lift_misfits(Editor *editor, int space, const LiftedContents *contents, bool rearranges);

// Clears the doorways of the disturbed spaces and the ways between them, and then places all that
// is lifted or ordered. It warns of what no longer fits.
void settle_furniture(Editor *editor, const Map *before);

// Whether a piece is one of the many that the gulf of its space is made of, with its catwalks.
bool is_part_of_gulf(const Space *space, const Feature *piece);

#endif
