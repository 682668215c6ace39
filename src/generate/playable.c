#include "generate/playable.h"

#include "base/heap.h"
#include "base/union_find.h"
#include "model/walk.h"

typedef struct {
    Graph *graph;
    Buckets *links;
    int *hidden_rooms; // for each space, the rooms that open ways join it to
    bool *reached;
    int rooms_reached;
    GArray *secrets; // a heap of links that lead out of what is reached
} ReachSearch;

static int *count_joined_rooms(const Graph *graph) {
    g_autoptr(UnionFind) parts = union_find_new(space_count(graph));
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) && !link->way.secret)
            union_find_join(parts, link->from, link->to);
    int *counts = ints_new(space_count(graph), 0);
    for (int i = 0; i < space_count(graph); i++)
        counts[union_find_root(parts, i)] += space_at(graph, i)->identity.kind == SPACE_ROOM;
    for (int i = 0; i < space_count(graph); i++)
        counts[i] = counts[union_find_root(parts, i)];
    return counts;
}

static void try_link(ReachSearch *search, int index, int from, GArray *queue) {
    const Link *link = link_at(search->graph, index);
    int next = link_follow(link, from);
    if (next == NONE || search->reached[next])
        return;
    if (link->way.secret) {
        heap_push(search->secrets, -search->hidden_rooms[next], index);
        return;
    }
    search->reached[next] = true;
    search->rooms_reached += space_at(search->graph, next)->identity.kind == SPACE_ROOM;
    append_int(queue, next);
}

static void spread_through(ReachSearch *search, int link, int from) {
    g_autoptr(GArray) queue = ARRAY_OF(int);
    try_link(search, link, from, queue);
    for (int i = 0; i < length_of(queue); i++)
        FOR_EACH (const int, onward, bucket_at(search->links, AT(queue, int, i)))
            try_link(search, *onward, AT(queue, int, i), queue);
}

static bool is_reached(const ReachSearch *search, int end) {
    return !end_is_space(end) || search->reached[end];
}

void reveal_secret_doors(Graph *graph) {
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autofree int *hidden_rooms = count_joined_rooms(graph);
    g_autofree bool *reached = g_new0(bool, space_count(graph) + 1);
    g_autoptr(GArray) secrets = ARRAY_OF(HeapEntry);
    ReachSearch search = {.graph = graph,
                          .links = links,
                          .hidden_rooms = hidden_rooms,
                          .reached = reached,
                          .secrets = secrets};
    for (int i = 0; i < link_count(graph); i++)
        spread_through(&search, i, END_OUTSIDE);
    int rooms = graph_room_count(graph);
    for (HeapEntry best; 3 * search.rooms_reached < 2 * rooms && heap_pop(secrets, &best);) {
        Link *link = link_at(graph, best.item);
        if (is_reached(&search, link->from) && is_reached(&search, link->to))
            continue;
        link->way.secret = false;
        link->adjusted = "no longer secret, as it hid too many rooms";
        spread_through(&search, best.item, is_reached(&search, link->from) ? link->from : link->to);
    }
}

// For each space, the nearest room that has a distance, through any door; or NONE.
static int *find_nearest_rooms(const Graph *graph, const int *distances) {
    g_autoptr(Buckets) links = links_by_space(graph);
    int *nearest = ints_new(space_count(graph), NONE);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    for (int i = 0; i < space_count(graph); i++) {
        if (distances[i] != NONE && space_at(graph, i)->identity.kind == SPACE_ROOM) {
            nearest[i] = i;
            append_int(queue, i);
        }
    }
    for (int i = 0; i < length_of(queue); i++) {
        int space = AT(queue, int, i);
        FOR_EACH (const int, index, bucket_at(links, space)) {
            int next = link_other_end(link_at(graph, *index), space);
            if (end_is_space(next) && nearest[next] == NONE) {
                nearest[next] = nearest[space];
                append_int(queue, next);
            }
        }
    }
    return nearest;
}

// A key that cannot be reached without opening a lock or finding a secret door goes to the nearest
// room that can. If there is no such room, the lock is left without a key.
static void move_stranded_keys(Graph *graph) {
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    g_autofree int *nearest = find_nearest_rooms(graph, distances);
    FOR_EACH (Link, link, graph->links)
        if (link->key != NONE)
            link->key = nearest[link->key];
}

void keep_playable_after_landing(Graph *graph, bool is_strict) {
    bool has_landings = false;
    FOR_EACH (const Link, link, graph->links)
        has_landings |= link->reaches_level != 0;
    if (!has_landings)
        return;
    if (!is_strict)
        reveal_secret_doors(graph);
    move_stranded_keys(graph);
    graph_number_spaces(graph);
}
