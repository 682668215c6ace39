// Lays out one connected piece of a level.
#ifndef ROLLMAP_PLACE_DUNGEON_PIECE_H
#define ROLLMAP_PLACE_DUNGEON_PIECE_H

#include "dice/random.h"
#include "place/shared/layout.h"

// Takes a layout with nothing placed. Returns several finished ones to choose from, in an array
// that frees them, or none if it is too large for a level. `rooms` counts those of the whole map:
// the smaller the map, the more layouts are tried.
GPtrArray *lay_piece(const Layout *piece, int rooms, Random *random);

#endif
