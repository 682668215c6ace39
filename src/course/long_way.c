// The space farthest from anywhere is one end of a long way, and the farthest from that is the
// other.
#include "course/long_way.h"

#include "base/heap.h"
#include "model/walk.h"

typedef struct {
    const Graph *graph;
    const Buckets *links; // of each space
    const bool *is_usable;
    int *came_by; // for each space, the link of the shortest way to it
} WayFinder;

bool course_can_pass(CourseKind kind, const Link *link) {
    return kind == COURSE_CHANNEL || !symbol_is(link->way.kind, ROLE_FLIGHT);
}

bool *flag_usable_links(const Graph *graph, int level, CourseKind kind) {
    bool *is_usable = g_new0(bool, link_count(graph) + 1);
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        is_usable[i] = link_is_free_way(graph, link) &&
                       space_at(graph, link->from)->floor.level == level &&
                       course_can_pass(kind, link);
    }
    // Neither water nor a cart takes the steps of an underpass.
    FOR_EACH (const Space, space, graph->spaces)
        if (space->floor.under->len && space->floor.dug_for != NONE)
            is_usable[space->floor.dug_for] = false;
    return is_usable;
}

// By Dijkstra's method. Leaves each space's distance in `distances`, which holds NONE until then.
static int find_farthest(const WayFinder *finder, int start, int *distances) {
    const Graph *graph = finder->graph;
    g_autoptr(GArray) heap = ARRAY_OF(HeapEntry);
    int farthest = start;
    distances[start] = 0;
    heap_push(heap, 0, start);
    for (HeapEntry next; heap_pop(heap, &next);) {
        if (next.priority > distances[next.item])
            continue;
        farthest = next.item;
        FOR_EACH (const int, link, bucket_at(finder->links, farthest)) {
            if (!finder->is_usable[*link])
                continue;
            int other = link_other_end(link_at(graph, *link), farthest);
            int distance = next.priority + 1 +
                           centres_apart(space_bounds(space_at(graph, farthest)),
                                         space_bounds(space_at(graph, other)));
            if (distances[other] != NONE && distances[other] <= distance)
                continue;
            distances[other] = distance;
            finder->came_by[other] = *link;
            heap_push(heap, distance, other);
        }
    }
    return farthest;
}

// Flags the links by which the last search came from one space to another, and counts them.
static int flag_chain(const WayFinder *finder, int from, int to, bool *links) {
    int count = 0;
    for (int space = to; space != from; count++) {
        links[finder->came_by[space]] = true;
        space = link_other_end(link_at(finder->graph, finder->came_by[space]), space);
    }
    return count;
}

// Returns the number of its links.
static int find_longest_chain(const WayFinder *finder, LongWay *way) {
    const Graph *graph = finder->graph;
    g_autofree int *from_anywhere = ints_new(space_count(graph), NONE);
    g_autofree int *from_end = ints_new(space_count(graph), NONE);
    for (int i = 0; i < link_count(graph); i++) {
        if (!finder->is_usable[i] || from_anywhere[link_at(graph, i)->from] != NONE)
            continue;
        int first = find_farthest(finder, link_at(graph, i)->from, from_anywhere);
        int last = find_farthest(finder, first, from_end);
        if (way->last == NONE || from_end[last] > from_end[way->last]) {
            way->first = first;
            way->last = last;
        }
    }
    return flag_chain(finder, way->first, way->last, way->links);
}

// Goes on from one end towards the farthest space, by at most `most` links that keep off the rest
// of the chain. Returns their number.
static int extend_chain(const WayFinder *finder, bool *links, int *end, int most) {
    const Graph *graph = finder->graph;
    g_autofree int *distances = ints_new(space_count(graph), NONE);
    for (int i = 0; i < link_count(graph); i++)
        if (links[i])
            distances[link_at(graph, i)->from] = distances[link_at(graph, i)->to] = 0;
    g_autoptr(GArray) spaces = ARRAY_OF(int);
    for (int space = find_farthest(finder, *end, distances); space != *end;
         space = link_other_end(link_at(graph, finder->came_by[space]), space))
        append_int(spaces, space);
    if (!spaces->len || most <= 0)
        return 0;
    int start = *end;
    *end = AT(spaces, int, MAX(length_of(spaces) - most, 0));
    return flag_chain(finder, start, *end, links);
}

// A channel is masonry, and enters a cave only if the level has no other way for it.
static bool leads_to_cave(const Graph *graph, int index) {
    const Link *link = link_at(graph, index);
    return space_at(graph, link->from)->floor.shape == SHAPE_CAVE ||
           space_at(graph, link->to)->floor.shape == SHAPE_CAVE;
}

LongWay find_long_way(const Graph *graph, int level, CourseKind kind) {
    // Side ways have no room for walkways, so a channel would go on in culverts.
    int fewest = kind == COURSE_CHANNEL ? 2 : 5;
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autofree bool *is_usable = flag_usable_links(graph, level, kind);
    g_autofree bool *is_main = g_new0(bool, link_count(graph) + 1);
    for (int i = 0; i < link_count(graph); i++)
        is_main[i] = is_usable[i] && link_at(graph, i)->is_main &&
                     !(kind == COURSE_CHANNEL && leads_to_cave(graph, i));
    g_autofree int *came_by = ints_new(space_count(graph), NONE);
    WayFinder finder = {.graph = graph, .links = links, .is_usable = is_main, .came_by = came_by};
    LongWay way = {.links = g_new0(bool, link_count(graph) + 1), .first = NONE, .last = NONE};
    int count = find_longest_chain(&finder, &way);
    finder.is_usable = is_usable;
    if (!count && !find_longest_chain(&finder, &way))
        return way;
    g_autofree int *depths = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    if (depths[way.last] < depths[way.first])
        way = (LongWay){.links = way.links, .first = way.last, .last = way.first};
    if (count) {
        count += extend_chain(&finder, way.links, &way.last, fewest - count);
        extend_chain(&finder, way.links, &way.first, fewest - count);
    }
    return way;
}

bool *flag_spaces_on(const Graph *graph, const bool *links) {
    bool *spaces = g_new0(bool, space_count(graph));
    for (int i = 0; i < link_count(graph); i++)
        if (links[i] && link_is_inner(link_at(graph, i)))
            spaces[link_at(graph, i)->from] = spaces[link_at(graph, i)->to] = true;
    for (int i = 0; i < space_count(graph); i++) {
        int link = space_at(graph, i)->floor.dug_for;
        spaces[i] |= link != NONE && links[link];
    }
    return spaces;
}
