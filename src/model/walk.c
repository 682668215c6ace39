#include "model/walk.h"

#include "base/heap.h"
#include "base/union_find.h"
#include "model/storeys.h"

Buckets *links_by_space(const Graph *graph) {
    Buckets *links = buckets_new(space_count(graph));
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        buckets_add(links, link->from, i);
        if (link->to != link->from)
            buckets_add(links, link->to, i);
    }
    return links;
}

static void reach(int *distances, GArray *queue, int space, int distance) {
    if (space != NONE && distances[space] == NONE) {
        distances[space] = distance;
        append_int(queue, space);
    }
}

static bool can_walk(const Link *link, WalkKind kind) {
    return kind == WALK_SECRETS_TOO ||
           (!link->way.secret && (kind == WALK_OPEN_WAYS || !link->way.lock));
}

int *walk_distances(const Graph *graph, int start, WalkKind kind) {
    int *distances = ints_new(space_count(graph), NONE);
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    if (end_is_space(start)) {
        reach(distances, queue, start, 0);
    } else {
        FOR_EACH (const Link, link, graph->links)
            if (can_walk(link, kind))
                reach(distances, queue, link_follow(link, start), 1);
    }
    for (int i = 0; i < length_of(queue); i++) {
        int space = AT(queue, int, i);
        FOR_EACH (const int, index, bucket_at(links, space)) {
            const Link *link = link_at(graph, *index);
            if (can_walk(link, kind))
                reach(distances, queue, link_follow(link, space), distances[space] + 1);
        }
    }
    return distances;
}

int graph_loop_count(const Graph *graph) {
    g_autoptr(UnionFind) parts = union_find_new(space_count(graph));
    int loops = 0;
    FOR_EACH (const Link, link, graph->links)
        loops += link_is_inner(link) && !union_find_join(parts, link->from, link->to);
    return loops;
}

int graph_entrance_count(const Graph *graph) {
    int count = 0;
    FOR_EACH (const Link, link, graph->links)
        count += link_is_entrance(link);
    return count;
}

// Within a level, a party tries these in order.
typedef enum {
    TRY_NEXT_DOOR,
    TRY_KEYED_DOOR,
    TRY_ENTRANCE,
    TRY_SECRET,
    TRY_STAIRS,
    TRY_COUNT
} Attempt;

typedef struct {
    Graph *graph;
    Buckets *links;
    GArray *waiting; // a heap of negated places in `met`, so that the latest comes first
    GArray *met;     // of int: spaces, in the order seen
    bool *visited;
    int first_level; // it is finished before any other, and those go by their rank
    int last_number;
} Tour;

static void notice(Tour *tour, int space, Attempt attempt) {
    if (space == NONE || tour->visited[space])
        return;
    int level = space_at(tour->graph, space)->floor.level;
    int priority = (level == tour->first_level ? 0 : level_rank(tour->graph, level)) * TRY_COUNT +
                   (int)attempt;
    heap_push(tour->waiting, priority, -length_of(tour->met));
    append_int(tour->met, space);
}

static void visit(Tour *tour, int index) {
    Space *space = space_at(tour->graph, index);
    tour->visited[index] = true;
    bool is_keyed =
        space->identity.kind == SPACE_ROOM ||
        (space->identity.name && (space->contents.notes->len || space->contents.people->len));
    space->identity.number = is_keyed ? ++tour->last_number : 0;
    const GArray *links = bucket_at(tour->links, index);
    // Dead ends are noticed last and so visited first, which keeps neighbours' numbers close.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = length_of(links) - 1; i >= 0; i--) {
            const Link *link = link_at(tour->graph, AT(links, int, i));
            int next = link_follow(link, index);
            if (next == NONE || (bucket_at(tour->links, next)->len == 1) != (pass == 1))
                continue;
            Attempt attempt = link->way.secret                      ? TRY_SECRET
                              : link->way.lock && link->key != NONE ? TRY_KEYED_DOOR
                                                                    : TRY_NEXT_DOOR;
            notice(tour, next, link_changes_level(tour->graph, link) ? TRY_STAIRS : attempt);
        }
    }
}

static void visit_all_waiting(Tour *tour) {
    for (HeapEntry next; heap_pop(tour->waiting, &next);)
        if (!tour->visited[AT(tour->met, int, -next.item)])
            visit(tour, AT(tour->met, int, -next.item));
}

// The room of the first entrance listed, unless a level of an earlier rank has an open one: numbers
// that start there run level by level. NONE if there is no entrance.
static int first_space_met(const Graph *graph) {
    int first = NONE;
    FOR_EACH (const Link, link, graph->links) {
        int space = link_follow(link, END_OUTSIDE);
        if (space == NONE)
            continue;
        if (first == NONE ||
            (!link->way.secret && level_rank(graph, space_at(graph, space)->floor.level) <
                                      level_rank(graph, space_at(graph, first)->floor.level)))
            first = space;
    }
    return first;
}

void graph_number_spaces(Graph *graph) {
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autoptr(GArray) waiting = ARRAY_OF(HeapEntry);
    g_autoptr(GArray) met = ARRAY_OF(int);
    g_autofree bool *visited = g_new0(bool, space_count(graph) + 1);
    Tour tour = {
        .graph = graph, .links = links, .waiting = waiting, .met = met, .visited = visited};
    int first = first_space_met(graph);
    tour.first_level = first == NONE ? 0 : space_at(graph, first)->floor.level;
    for (int i = link_count(graph) - 1; i >= 0; i--) {
        const Link *link = link_at(graph, i);
        notice(&tour, link_follow(link, END_OUTSIDE), link->way.secret ? TRY_SECRET : TRY_ENTRANCE);
    }
    if (first != NONE)
        visit(&tour, first);
    visit_all_waiting(&tour);
    for (int space = 0; space < space_count(graph); space++) {
        notice(&tour, space, TRY_ENTRANCE);
        visit_all_waiting(&tour);
    }
}

int link_destination(const Graph *graph, const Buckets *links, int link, int from) {
    int end = link_other_end(link_at(graph, link), from);
    for (int here = end; graph->is_traced && end_is_space(here) && here != from;) {
        const GArray *ways = bucket_at(links, here);
        if (space_at(graph, here)->identity.number)
            return here;
        if (ways->len != 2)
            break;
        link = AT(ways, int, AT(ways, int, 0) == link);
        here = link_other_end(link_at(graph, link), here);
    }
    return end;
}

int *walk_distances_without(const Graph *graph, int room, WalkKind kind) {
    g_autoptr(GArray) links = ARRAY_OF(Link);
    FOR_EACH (const Link, link, graph->links)
        if (link->from != room && link->to != room)
            g_array_append_val(links, *link);
    Graph rest = *graph;
    rest.links = links;
    return walk_distances(&rest, END_OUTSIDE, kind);
}

void graph_keep_wished_numbers(Graph *graph) {
    int count = space_count(graph);
    g_autofree int *toured = ints_new(count + 1, NONE);
    int last = 0;
    for (int i = 0; i < count; i++) {
        Space *space = space_at(graph, i);
        toured[space->identity.number] = i;
        space->identity.number = space->wish.number;
        last = MAX(last, space->wish.number);
    }
    for (int turn = 1; turn <= count; turn++)
        if (toured[turn] != NONE && !space_at(graph, toured[turn])->wish.number)
            space_at(graph, toured[turn])->identity.number = ++last;
}

GArray *follow_chain(const Graph *graph, const Buckets *links, int room, int link, int *end) {
    GArray *chain = ARRAY_OF(int);
    append_int(chain, link);
    *end = link_other_end(link_at(graph, link), room);
    while (end_is_space(*end) && *end != room && space_is_plain_passage(space_at(graph, *end)) &&
           bucket_at(links, *end)->len == 2) {
        const GArray *ways = bucket_at(links, *end);
        link = AT(ways, int, AT(ways, int, 0) == link);
        append_int(chain, link);
        *end = link_other_end(link_at(graph, link), *end);
    }
    return chain;
}
