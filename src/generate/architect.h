// What the passes of apply_architecture share. Each works on one level.
#ifndef ROLLMAP_GENERATE_ARCHITECT_H
#define ROLLMAP_GENERATE_ARCHITECT_H

#include "base/buckets.h"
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

static inline bool architect_rolls(const Architect *architect, Habit habit) {
    return random_percent(architect->random, architect->theme->percents[habit]);
}

static inline bool is_cave(const Graph *graph, int end) {
    return end_is_space(end) && space_at(graph, end)->floor.shape == SHAPE_CAVE;
}

// Whether anyone can walk it both ways, within one level, with no key and no search.
static inline bool link_is_free_way(const Graph *graph, const Link *link) {
    return link_is_inner(link) && !link_changes_level(graph, link) && !link->reaches_level &&
           !link->way.secret && !link->way.one_way && !link->way.lock;
}

#endif
