#include "format/graph_reach.h"

#include "model/walk.h"

enum { MOST_KEYS_IN_TURN = 100 };

static const Node *node_of_room(const GArray *namings, int room) {
    return AT(namings, RoomNaming, room).node;
}

void add_entrances(Graph *graph, const GArray *namings, Warnings *warnings) {
    Way way = {.kind = SYMBOL_DOOR};
    if (graph_entrance_count(graph) == 0)
        graph_add_link(graph, END_OUTSIDE, 0, way);
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    for (int room = 0, done = 0; room < space_count(graph); room++) {
        if (distances[room] != NONE)
            continue;
        int link = graph_add_link(graph, END_OUTSIDE, room, way);
        link_at(graph, link)->adjusted = "an entrance, as no link leads here";
        node_warn(
            node_of_room(namings, room), warnings,
            "no link leads to '%s' from an entrance, so it gets one of its own; link it to another room, or to 'outside'",
            space_at(graph, room)->identity.id);
        distances[room] = 1;
        for (append_int(queue, room); done < length_of(queue); done++) {
            FOR_EACH (const int, index, bucket_at(links, AT(queue, int, done))) {
                int next = link_follow(link_at(graph, *index), AT(queue, int, done));
                if (next != NONE && distances[next] == NONE) {
                    distances[next] = 1;
                    append_int(queue, next);
                }
            }
        }
    }
}

// Walks with every key that is found on the way. A lock without a key can be forced.
void warn_of_lost_keys(const Graph *typed, const GArray *namings, Warnings *warnings) {
    g_autoptr(Graph) graph = graph_copy(typed);
    FOR_EACH (Link, link, graph->links)
        link->way = (Way){.one_way = link->way.one_way,
                          .lock = link->key == NONE ? LOCK_NONE : link->way.lock};
    bool has_opened = true;
    for (int round = 0; has_opened; round++) {
        if (round == MOST_KEYS_IN_TURN)
            return;
        g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
        has_opened = false;
        FOR_EACH (Link, link, graph->links) {
            bool opens = link->way.lock && distances[link->key] != NONE;
            link->way.lock = opens ? LOCK_NONE : link->way.lock;
            has_opened |= opens;
        }
    }
    FOR_EACH (const Link, link, graph->links)
        if (link->way.lock)
            node_warn(node_of_room(namings, link->key), warnings,
                      "the key in '%s' cannot be reached without breaking a lock",
                      space_at(graph, link->key)->identity.id);
}
