// Finds the best spot for one block beside its placed neighbours.
#ifndef ROLLMAP_PLACE_DUNGEON_SETTLE_H
#define ROLLMAP_PLACE_DUNGEON_SETTLE_H

#include "dice/random.h"
#include "place/shared/layout.h"

typedef struct {
    Layout *layout;
    Random *random;
    Rect bounds;          // of the layout, kept up as blocks settle
    GArray *views;        // of Rect: what should stay open in front of the entrances
    const int *offspring; // for each block, the blocks that grow from it
} Settler;

// Looks at the layout anew, after it was moved by other means.
void settler_refresh(Settler *settler);
// Places a lifted block and digs to its placed neighbours. Returns false if no spot is near.
bool settle_new(Settler *settler, int block);
// Moves a placed block if there is a cheaper spot for it, and returns whether there was.
bool settle_again(Settler *settler, int block);

#endif
