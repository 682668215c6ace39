// Splits a connected layout into its core, which holds every loop, and the branches that hang from
// it. The core of a tree is one block.
#ifndef ROLLMAP_PLACE_DUNGEON_BRANCHES_H
#define ROLLMAP_PLACE_DUNGEON_BRANCHES_H

#include "base/buckets.h"
#include "place/shared/layout.h"

typedef struct {
    int *stems;        // for each block, the route by which it hangs, or NONE in the core
    int *offspring;    // for each block, the blocks that hang from it, however far down
    Buckets *children; // for each block: entrances first, and then the largest branches
    int core_count;
} Branches;

Branches *branches_new(const Layout *layout);
void branches_free(Branches *branches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Branches, branches_free)

#endif
