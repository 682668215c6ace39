// What makes sense in a cluster of a theme's rooms. Everything goes by a die's top face, from 1.
#ifndef ROLLMAP_THEME_CLUSTER_SENSE_H
#define ROLLMAP_THEME_CLUSTER_SENSE_H

#include "dice/cube.h"
#include "parse/node.h"

typedef struct {
    int fewest[FACE_COUNT + 1];
    int most[FACE_COUNT + 1];                           // or 0 for no limit
    bool like_to_touch[FACE_COUNT + 1][FACE_COUNT + 1]; // the same either way round
    bool wants_outer_wall[FACE_COUNT + 1];
    int entrance; // the room that the front door opens into, or 0
} ClusterSense;

// Reads the keys `count`, `touch`, `outer` and `entrance` of a `cluster` section.
bool cluster_sense_read(ClusterSense *sense, const Node *cluster, GError **error);

// Whether the theme says any of it.
bool has_sense(const ClusterSense *sense);

bool read_face(const Node *key, int *face, GError **error);
// "1-2", "1 2" or "12".
bool read_pair_faces(const Node *key, int faces[2], GError **error);

#endif
