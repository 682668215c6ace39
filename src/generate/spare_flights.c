// The flights to keep are chosen one at a time, each as far as can be from the ways in and out that
// the map has so far.
#include "generate/spare_flights.h"

#include "model/walk.h"

enum { ROOMS_PER_FLIGHT = 4, FEWEST_FLIGHTS = 2, FAR_ENOUGH = 6, ALCOVE_CELLS = 2 };

static bool leads_off_map(const Link *link) {
    return link->to == END_UNCHARTED && !link->reaches_level &&
           symbol_is(link->way.kind, ROLE_FLIGHT);
}

// Lowers `gaps` round a space that now has a way out.
static void note_way_out(const Graph *graph, const Buckets *links, int space, int gap, int *gaps) {
    if (!end_is_space(space) || gaps[space] <= gap)
        return;
    gaps[space] = gap;
    FOR_EACH (const int, index, bucket_at(links, space))
        note_way_out(graph, links, link_other_end(link_at(graph, *index), space), gap + 1, gaps);
}

// A flight at the end of a seed tunnel is what that tunnel is for, so it comes before any other.
static int rate_flight(const Graph *graph, const Link *flight, const int *gaps) {
    bool ends_tunnel =
        space_at(graph, flight->from)->identity.kind == SPACE_PASSAGE && !flight->order;
    return gaps[flight->from] + FAR_ENOUGH * (ends_tunnel && gaps[flight->from] > 0);
}

// Returns a flag for each link.
static bool *find_spare_flights(const Graph *graph) {
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autofree int *gaps = ints_new(space_count(graph), FAR_ENOUGH);
    bool *is_spare = g_new0(bool, link_count(graph));
    for (int i = 0; i < link_count(graph); i++) {
        is_spare[i] = leads_off_map(link_at(graph, i));
        if (link_is_entrance(link_at(graph, i)))
            note_way_out(graph, links, link_first_space(link_at(graph, i)), 1, gaps);
    }
    int most = MAX(graph_room_count(graph) / ROOMS_PER_FLIGHT, FEWEST_FLIGHTS);
    for (int kept = 0; kept < most; kept++) {
        int best = NONE;
        int best_rating = NONE;
        for (int i = 0; i < link_count(graph); i++) {
            int rating = is_spare[i] ? rate_flight(graph, link_at(graph, i), gaps) : NONE;
            best = rating > best_rating ? i : best;
            best_rating = MAX(best_rating, rating);
        }
        if (best == NONE)
            break;
        is_spare[best] = false;
        note_way_out(graph, links, link_at(graph, best)->from, 0, gaps);
    }
    return is_spare;
}

static void make_alcove(Generator *generator, Link *flight) {
    Graph *graph = generator->graph;
    g_autofree char *id = g_strdup_printf("alcove-%d", space_count(graph) + 1);
    int alcove =
        graph_add_space(graph, id, SPACE_PASSAGE, space_at(graph, flight->from)->floor.level);
    space_at(graph, alcove)->identity.type = "alcove";
    space_at(graph, alcove)->wish.size = (Size){ALCOVE_CELLS, ALCOVE_CELLS};
    narrate_from(generator->narrator, "alcove", graph, alcove);
    flight->to = alcove;
    flight->far_side = side_opposite(flight->side);
    flight->way = (Way){.kind = SYMBOL_OPEN};
    flight->climbs = false;
    flight->adjusted = "an alcove, as enough flights lead off the map";
}

static void make_furniture(Generator *generator, const Link *flight) {
    Graph *graph = generator->graph;
    bool is_ladder = flight->way.kind == SYMBOL_LADDER;
    SpaceIdentity *room = &space_at(graph, flight->from)->identity;
    room->adjusted =
        graph_keep_printf(graph, "%s%sits %s is something else, as enough flights lead off the map",
                          room->adjusted ? room->adjusted : "", room->adjusted ? "; " : "",
                          is_ladder ? "ladder" : "staircase");
    narrate_from(generator->narrator, is_ladder ? "spare-ladder" : "spare-stairs", graph,
                 flight->from);
}

void replace_spare_flights(Generator *generator) {
    Graph *graph = generator->graph;
    g_autofree bool *is_spare = find_spare_flights(graph);
    int kept = 0;
    for (int i = 0; i < link_count(graph); i++) {
        Link *link = link_at(graph, i);
        if (is_spare[i] && link->side == SIDE_NONE) {
            make_furniture(generator, link);
            continue;
        }
        if (is_spare[i])
            make_alcove(generator, link);
        // A link that is added later takes its id from the count, so none may be skipped.
        link->id = graph_keep_printf(graph, "l%d", kept + 1);
        *link_at(graph, kept++) = *link;
    }
    g_array_set_size(graph->links, kept);
}
