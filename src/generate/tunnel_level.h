// One level of tunnels in the making: the parts that its seeds and its growth both use.
#ifndef ROLLMAP_GENERATE_TUNNEL_LEVEL_H
#define ROLLMAP_GENERATE_TUNNEL_LEVEL_H

#include "generate/generator.h"

enum { FACE_LADDER = 5, FACE_TUNNEL = 5, FACE_STAIRS = 6 };

// One straight space of a tunnel, or two for a U-turn.
typedef struct {
    int legs[2];
    int leg_count;
    Side heading; // of its first leg
    int end;      // the space at its far end, or NONE if a flight ends it
} Tunnel;

// Where a ladder or staircase stands, before its direction is rolled.
typedef struct {
    int space;
    Symbol kind;
    Side side;
    int order;
    bool is_central;
} Stair;

typedef struct {
    Generator *generator;
    int level;
    int first_space, first_link;
    GArray *walls;   // of int: for each of the level's spaces, a bit for each side that is taken
    GArray *tunnels; // of Tunnel: the seeds
    GArray *stairs;  // of Stair: those of the seeds
} TunnelLevel;

void tunnel_level_log(TunnelLevel *tunnel_level, Roll roll, int space);
int tunnel_level_add_passage(TunnelLevel *tunnel_level, const char *type, Size size);
// A straight one, of `feet` at the least.
int tunnel_level_add_tunnel(TunnelLevel *tunnel_level, const char *type, Side heading, int feet);
int *tunnel_level_walls(const TunnelLevel *tunnel_level, int space);
// A link that leaves `from` by `side`, and enters any space `to` from the opposite side.
Link *tunnel_level_link(TunnelLevel *tunnel_level, int from, int to, Side side, Way way);
// The free side of a space that is nearest to `first`, or SIDE_NONE.
Side tunnel_level_free_side(const TunnelLevel *tunnel_level, int space, Side first);

// Rolls the seed segments, and joins them into one whole.
void roll_seed_tunnels(TunnelLevel *tunnel_level);

#endif
