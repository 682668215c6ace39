// The ladder of sizes: a great hall, a few large rooms, and the rest as the theme lists them.
#ifndef ROLLMAP_GENERATE_LADDER_H
#define ROLLMAP_GENERATE_LADDER_H

#include "generate/architect.h"

// Sets the ranks and the chief, and each room's size and carving.
void size_rooms_by_ladder(Architect *architect);

#endif
