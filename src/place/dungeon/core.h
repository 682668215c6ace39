// Lays out the blocks that lie on loops, loosely.
#ifndef ROLLMAP_PLACE_DUNGEON_CORE_H
#define ROLLMAP_PLACE_DUNGEON_CORE_H

#include "dice/random.h"
#include "place/dungeon/branches.h"

typedef enum {
    LAID,
    LAY_BLOCKED,   // a route found no way; more room may help
    LAY_TANGLED,   // past what polishing could mend
    LAY_TOO_LARGE, // for a level
} LayResult;

// Digs every route between placed blocks that has no path yet.
LayResult dig_all(Layout *layout, Random *random);
// Also places the first block of some branches, to keep room for them. Each step of `roominess`
// leaves space for one more passage between blocks.
LayResult lay_core(Layout *layout, const Branches *branches, int roominess, Random *random);

#endif
