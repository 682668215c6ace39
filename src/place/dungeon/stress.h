// A rough drawing of a connected graph, in which linked nodes lie about one unit apart.
#ifndef ROLLMAP_PLACE_DUNGEON_STRESS_H
#define ROLLMAP_PLACE_DUNGEON_STRESS_H

#include "base/buckets.h"
#include "base/geometry.h"
#include "dice/random.h"

// `neighbours` has a bucket for each node. The drawing is centred, and turned so that its links
// follow the axes. Returns a place for each node.
Vec *stress_draw(const Buckets *neighbours, Random *random);

#endif
