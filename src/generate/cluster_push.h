// What a GM would do with rolled dice to make a sensible house of them. Only top faces count here,
// so the faces in the walls keep their odds.
#ifndef ROLLMAP_GENERATE_CLUSTER_PUSH_H
#define ROLLMAP_GENERATE_CLUSTER_PUSH_H

#include "generate/cluster_shape.h"
#include "theme/cluster_sense.h"

static inline int room_face_of(const LaidDie *die) {
    return die->room_face ? die->room_face : die->cube.top;
}

// Gives the fewest dice (of LaidDie) another room, so that each occurs as often as the theme says.
// `counts` holds how often each face's has so far, and gains these. Only the ground floor must
// have any.
void retype_dice(GArray *dice, const ClusterSense *sense, bool is_ground, int *counts);
// Swaps the slots of dice for as long as that suits their rooms better.
void push_dice(GArray *dice, const ClusterSense *sense, Random *random);

#endif
