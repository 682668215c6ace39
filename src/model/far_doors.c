#include "model/far_doors.h"

static bool is_unkeyed(const Graph *graph, int end) {
    return end_is_space(end) && !space_at(graph, end)->identity.number;
}

// For each space without a number, the nearest room and the way from it.
static FarDoor *find_nearest_rooms(const Graph *graph, const Buckets *links) {
    FarDoor *nearest = g_new0(FarDoor, space_count(graph) + 1);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    for (int i = 0; i < space_count(graph); i++) {
        nearest[i] = (FarDoor){.room = is_unkeyed(graph, i) ? NONE : i, .way = NONE};
        if (nearest[i].room != NONE)
            append_int(queue, i);
    }
    for (int done = 0; done < length_of(queue); done++) {
        int here = AT(queue, int, done);
        FOR_EACH (const int, link, bucket_at(links, here)) {
            int next = link_other_end(link_at(graph, *link), here);
            if (!end_is_space(next) || nearest[next].room != NONE)
                continue;
            nearest[next] = nearest[here];
            nearest[next].way = nearest[here].way == NONE ? *link : nearest[here].way;
            append_int(queue, next);
        }
    }
    return nearest;
}

GArray *find_far_doors(const Graph *graph, const Buckets *links) {
    GArray *doors = ARRAY_OF(FarDoor);
    g_autofree FarDoor *nearest = graph->is_traced ? find_nearest_rooms(graph, links) : NULL;
    for (int i = 0; nearest && i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        const int ends[] = {link->from, link->to};
        if (!link->way.secret && !way_needs_door(link->way))
            continue;
        int told_way = NONE;
        for (int end = 0; end < 2; end++) {
            int other = ends[!end];
            if (!is_unkeyed(graph, ends[end]) || (end_is_space(other) && !is_unkeyed(graph, other)))
                continue;
            FarDoor door = nearest[ends[end]];
            door.door = i;
            g_array_append_vals(doors, &door, door.room != NONE && door.way != told_way);
            told_way = door.way;
        }
    }
    return doors;
}
