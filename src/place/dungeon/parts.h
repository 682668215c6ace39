// Cuts a graph into pieces that can be laid out alone, and gives every space a box.
#ifndef ROLLMAP_PLACE_DUNGEON_PARTS_H
#define ROLLMAP_PLACE_DUNGEON_PARTS_H

#include "dice/random.h"
#include "model/graph.h"
#include "place/dungeon/compact.h"

typedef struct {
    GPtrArray *pieces; // of Layout: each is connected, on one level, and has nothing placed
    GArray *levels;    // of int, for each piece
    GArray *ties;      // of Tie, between pieces
    bool is_centred;   // flights reach for levels, so those should lie squarely over each other
} Parts;

// A flight that leaves the map from inside its room, or reaches for a level, gets neither a route
// nor a tie.
Parts *parts_new(const Graph *graph, Random *random, Work *work);
void parts_free(Parts *parts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parts, parts_free)

#endif
