// On a traced map a door may stand between two stretches of passage, which have no entry in the
// key.
#ifndef ROLLMAP_MODEL_FAR_DOORS_H
#define ROLLMAP_MODEL_FAR_DOORS_H

#include "base/buckets.h"
#include "model/graph.h"

// A secret, locked or trapped door of that kind, as the nearest room on one side of it knows it.
typedef struct {
    int door; // a link
    int room;
    int way; // the link by which one leaves the room for it
} FarDoor;

// Returns an array of FarDoor. `links` are those of each space.
GArray *find_far_doors(const Graph *graph, const Buckets *links);

#endif
