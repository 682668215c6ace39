// Walking a graph as a party would.
#ifndef ROLLMAP_MODEL_WALK_H
#define ROLLMAP_MODEL_WALK_H

#include "base/buckets.h"
#include "model/graph.h"

typedef enum {
    WALK_UNLOCKED_WAYS, // that are not secret either
    WALK_OPEN_WAYS,     // all but the secret ones
    WALK_SECRETS_TOO,
} WalkKind;

// Whether anyone can walk it both ways, within one level, with no key and no search.
static inline bool link_is_free_way(const Graph *graph, const Link *link) {
    return link_is_inner(link) && !link_changes_level(graph, link) && !link->reaches_level &&
           !link->way.secret && !link->way.one_way && !link->way.lock;
}

// The links of each space.
Buckets *links_by_space(const Graph *graph);
// For each space, the links between it and `start`, or NONE if it cannot be reached. `start` is a
// space or END_OUTSIDE.
int *walk_distances(const Graph *graph, int start, WalkKind kind);
// The distances from the outside for a party that never enters `room`.
int *walk_distances_without(const Graph *graph, int room, WalkKind kind);
// The number of independent loops.
int graph_loop_count(const Graph *graph);
int graph_entrance_count(const Graph *graph);
// Numbers the rooms, and passages with a name and notes, in the order a party would meet them.
void graph_number_spaces(Graph *graph);
// Then gives each space the number that it wishes for. The others follow the highest of those, in
// the order that they had, so a gap in an author's numbers stays one.
void graph_keep_wished_numbers(Graph *graph);

// Where a link leads from one end. On a traced map that is past any plain stretch of passage,
// which there is a space of its own.
int link_destination(const Graph *graph, const Buckets *links, int link, int from);

// The links from a room onward through plain passages that do not branch, as an array of int.
// `end` gets where they lead.
GArray *follow_chain(const Graph *graph, const Buckets *links, int room, int link, int *end);

#endif
