// Grows the branches outward from what is placed, one block at a time.
#ifndef ROLLMAP_PLACE_DUNGEON_GROW_H
#define ROLLMAP_PLACE_DUNGEON_GROW_H

#include "place/dungeon/core.h"
#include "place/dungeon/settle.h"

LayResult grow_branches(Settler *settler, const Branches *branches);

#endif
