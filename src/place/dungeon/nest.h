// Large branches crowd each other out when they grow side by side. So each is laid out alone, and
// stands in the rest as one box with one door.
#ifndef ROLLMAP_PLACE_DUNGEON_NEST_H
#define ROLLMAP_PLACE_DUNGEON_NEST_H

#include "dice/random.h"
#include "place/dungeon/branches.h"

// Takes a layout with nothing placed, and returns a finished one, or NULL if it is too large.
typedef Layout *PieceLayer(const Layout *piece, int rooms, Random *random);

// Places the stem of a branch whose root alone is placed.
void place_stem(Layout *layout);
// Whether a piece has branches that are worth a box.
bool has_branches_to_nest(const Layout *piece, const Branches *branches, int rooms);
// Lays out the branches and the rest with `lay`. The result wants compacting.
Layout *lay_nested(const Layout *piece, const Branches *branches, PieceLayer *lay, int rooms,
                   Random *random);

#endif
