// What the passes of apply_architecture share. Each works on one level.
#ifndef ROLLMAP_GENERATE_ARCHITECT_H
#define ROLLMAP_GENERATE_ARCHITECT_H

#include "model/walk.h"
#include "theme/architecture_theme.h"

typedef struct {
    Graph *graph;
    const ArchitectureTheme *theme;
    Random *random;
    bool may_relink;
    Buckets *links;  // of each space, as they were before the pass in hand
    GArray *rooms;   // of int: those of the level
    RoomRank *ranks; // of each room
    int chief;       // the level's greatest room
} Architect;

// Hints would cost a larger level the planar drawing that it may need.
enum { MOST_ROOMS_WITH_HINTS = 24 };

static inline bool link_is_hinted(const Link *link) {
    return link->side != SIDE_NONE || link->far_side != SIDE_NONE;
}

static inline bool architect_rolls(const Architect *architect, Habit habit) {
    return random_percent(architect->random, architect->theme->percents[habit]);
}

static inline bool is_cave(const Graph *graph, int end) {
    return end_is_space(end) && space_at(graph, end)->floor.shape == SHAPE_CAVE;
}

#endif
