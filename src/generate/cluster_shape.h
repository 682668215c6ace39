// Where a cluster's dice lie. The procedure leaves that to the hand that pushes them together.
#ifndef ROLLMAP_GENERATE_CLUSTER_SHAPE_H
#define ROLLMAP_GENERATE_CLUSTER_SHAPE_H

#include "base/error.h"
#include "base/grid.h"
#include "dice/cube.h"

typedef struct {
    Point slot;
    Cube cube; // its top is 0 until it is rolled
    Lettering letters;
    int typed_top; // where the GM gave no more than that; or 0
    int room_face; // the face whose room it is, if that is not its top; or 0
} LaidDie;

// Reads a cluster as typed for --dice, such as "32 15 / .. 64". Returns an array of LaidDie.
GArray *cluster_parse(const char *text, bool has_letters, GError **error);
// The place in `dice` of the die on each slot, with one slot of margin.
Grid *cluster_grid(const GArray *dice);

// Lays dice beneath the slots in `stairs` (of Point), and beneath a path of the dice `above` from
// each to the next, as far as `count` dice go.
void cluster_lay_beneath(GArray *dice, const Grid *above, const GArray *stairs, int count);
// Returns the first `count` of the dice's slots, going outward from the middle, as unrolled dice.
GArray *cluster_lay_above(const GArray *dice, int count);
// Pushes dice against the cluster until there are `count`. `above` may be NULL.
void cluster_grow(GArray *dice, const Grid *above, int count, Random *random);

#endif
