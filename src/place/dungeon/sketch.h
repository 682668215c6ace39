// Gives each node of a connected graph a slot of its own on a lattice, with links short, straight
// and uncrossed as far as annealing finds.
#ifndef ROLLMAP_PLACE_DUNGEON_SKETCH_H
#define ROLLMAP_PLACE_DUNGEON_SKETCH_H

#include "base/array.h"
#include "base/geometry.h"
#include "dice/random.h"
#include "place/shared/work.h"

typedef struct {
    int ends[2];
    Side sides[2]; // the way that it should leave each end, or SIDE_NONE
} SketchLink;

typedef struct {
    int outward; // how strongly it wants to be on the rim
    bool has_slot;
    Point slot; // to start from
} SketchNode;

typedef struct {
    int node_count;
    const SketchNode *nodes;
    const GArray *links; // of SketchLink

} SketchGraph;

Point *sketch_slots(const SketchGraph *graph, Random *random, Work *work);

#endif
