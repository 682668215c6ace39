#include "model/sight.h"

#include "model/secrets.h"
#include "model/walk.h"

typedef struct {
    const Map *map;
    const Graph *graph;
    const View *view;
    Sight *sight;
    Buckets *links; // of each space
    bool *is_known; // for each link
    int *came_by;   // for each space, the link that the search came by, NONE, or UNSEEN
} Looker;

enum { UNSEEN = -2 };

static void locate_parts(const Map *map, Sight *sight) {
    for (int level = graph_deepest_level(map->graph); level >= 1; level--) {
        g_autoptr(Grid) owners = map_owners(map, level, 0);
        for (int i = 0; i < 2 * length_of(map->openings); i++) {
            const Opening *opening = opening_at(map, i / 2);
            if (opening->level == level)
                sight->behind[i] =
                    grid_get(owners, point_move(opening->cell, opening->side, i % 2));
        }
        for (int i = 0; i < length_of(map->features); i++) {
            const Feature *feature = feature_at(map, i);
            if (feature->level == level)
                sight->feature_spaces[i] =
                    grid_get(owners, (Point){feature->cells.x, feature->cells.y});
        }
    }
}

static bool is_wanted(const Looker *looker, int space) {
    return !looker->view->revealed || looker->view->revealed[space];
}

// Tunnels and courtyards have no number to reveal them by, so they show where they lead to a room
// that does.
static void show_way_to(const Looker *looker, int space) {
    while (end_is_space(space) && !looker->sight->spaces[space]) {
        looker->sight->spaces[space] = true;
        int link = looker->came_by[space];
        if (link != NONE)
            looker->is_known[link] = true;
        space = link == NONE ? NONE : link_other_end(link_at(looker->graph, link), space);
    }
}

static void step(const Looker *looker, int link, int from, GArray *queue) {
    int next = link_other_end(link_at(looker->graph, link), from);
    if (!end_is_space(next) || looker->came_by[next] != UNSEEN ||
        (!is_wanted(looker, next) && space_at(looker->graph, next)->identity.number))
        return;
    looker->came_by[next] = link;
    append_int(queue, next);
}

// Goes on from the spaces in the queue by known links. `secrets` gets the others, each with its
// near end.
static void spread(const Looker *looker, GArray *queue, GArray *secrets) {
    for (int i = 0; i < length_of(queue); i++) {
        int space = AT(queue, int, i);
        if (is_wanted(looker, space))
            show_way_to(looker, space);
        FOR_EACH (const int, link, bucket_at(looker->links, space)) {
            if (looker->is_known[*link])
                step(looker, *link, space, queue);
            else
                g_array_append_vals(secrets, (int[]){*link, space}, 2);
        }
    }
    g_array_set_size(queue, 0);
}

// A secret door shows only where a revealed room could not be reached without it.
static void find_spaces(const Looker *looker) {
    const Graph *graph = looker->graph;
    g_autoptr(GArray) queue = ARRAY_OF(int);
    g_autoptr(GArray) secrets = ARRAY_OF(int);
    for (int link = 0; link < link_count(graph); link++) {
        if (link_is_entrance(link_at(graph, link)) && looker->is_known[link])
            step(looker, link, END_OUTSIDE, queue);
        else if (link_is_entrance(link_at(graph, link)))
            g_array_append_vals(secrets, (int[]){link, END_OUTSIDE}, 2);
    }
    spread(looker, queue, secrets);
    int tried = 0;
    g_autofree bool *starts = graph_entrance_count(graph) ? NULL : unlinked_starts(graph);
    for (int space = 0; space < space_count(graph); space++) {
        for (; looker->view->revealed && tried < length_of(secrets); tried += 2) {
            step(looker, AT(secrets, int, tried), AT(secrets, int, tried + 1), queue);
            spread(looker, queue, secrets);
        }
        // With no way in at all, the party is where the key begins; or on a traced map's top level.
        bool is_first = graph->is_traced
                            ? space_at(graph, space)->floor.level == space_at(graph, 0)->floor.level
                            : space_at(graph, space)->identity.number == 1;
        bool is_start = looker->view->revealed ? looker->view->revealed[space]
                                               : starts && starts[space] && is_first;
        if (is_start && looker->came_by[space] == UNSEEN) {
            looker->came_by[space] = NONE;
            append_int(queue, space);
            spread(looker, queue, secrets);
            space--;
        }
    }
}

static bool can_see_through(Symbol kind) {
    return kind != SYMBOL_DOOR && kind != SYMBOL_DOUBLE_DOOR && kind != SYMBOL_CURTAIN &&
           kind != SYMBOL_CONCEALED;
}

static bool is_in_sight(const Sight *sight, int space) {
    return end_is_space(space) && sight->spaces[space];
}

// A link between two things in sight shows whole, but to an exploring party only once it has gone
// that way. Any other shows as far as its first door or flight.
static void follow_links(const Looker *looker) {
    const Graph *graph = looker->graph;
    Sight *sight = looker->sight;
    const Discoveries *discoveries = looker->view->discoveries;
    FOR_EACH (const Space, space, graph->spaces) {
        const Link *link =
            space->floor.dug_for == NONE ? NULL : link_at(graph, space->floor.dug_for);
        if (link && looker->is_known[space->floor.dug_for] &&
            (!discoveries || !link_is_inner(link) || discoveries->walked[space->floor.dug_for]) &&
            (is_in_sight(sight, link->from) || !end_is_space(link->from)) &&
            (is_in_sight(sight, link->to) || !end_is_space(link->to)))
            sight->spaces[space - space_at(graph, 0)] = true;
    }
    for (int i = 0; i < 2 * length_of(looker->map->openings); i++) {
        const Opening *opening = opening_at(looker->map, i / 2);
        int here = sight->behind[i];
        int beyond = sight->behind[i ^ 1];
        if (!is_in_sight(sight, here) ||
            (opening->link != NONE && !looker->is_known[opening->link]))
            continue;
        if (opening->link != NONE && beyond != NONE &&
            (space_at(graph, beyond)->floor.dug_for == opening->link ||
             is_door_cell(graph, looker->links, beyond)) &&
            can_see_through(opening->kind))
            sight->spaces[beyond] = true;
    }
}

static bool is_hidden(const Looker *looker, const Feature *feature, int space) {
    const Discoveries *discoveries = looker->view->discoveries;
    if (feature->link != NONE)
        return !looker->is_known[feature->link];
    return feature->kind == SYMBOL_PERSON ||
           (feature_is_concealed(feature) && !(discoveries && discoveries->searched[space]));
}

Sight *sight_new(const Map *map, const View *view) {
    const Graph *graph = map->graph;
    Sight *sight = g_new(Sight, 1);
    *sight = (Sight){.spaces = g_new0(bool, space_count(graph) + 1),
                     .openings = g_new0(bool, map->openings->len + 1),
                     .features = g_new0(bool, map->features->len + 1),
                     .behind = ints_new(2 * length_of(map->openings), NONE),
                     .feature_spaces = ints_new(length_of(map->features), NONE)};
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autofree bool *is_known = known_links(graph, view->found);
    g_autofree int *came_by = ints_new(space_count(graph), UNSEEN);
    Looker looker = {.map = map,
                     .graph = graph,
                     .view = view,
                     .sight = sight,
                     .links = links,
                     .is_known = is_known,
                     .came_by = came_by};

    locate_parts(map, sight);
    for (int i = 0; i < space_count(graph); i++)
        sight->spaces[i] = view->kind == VIEW_TABLE || (view->is_exact && view->revealed[i]);
    if (view->kind == VIEW_PLAYER && !view->is_exact)
        find_spaces(&looker);
    if (view->kind == VIEW_PLAYER)
        follow_links(&looker);
    for (int i = 0; i < 2 * length_of(map->openings); i++) {
        int link = opening_at(map, i / 2)->link;
        sight->openings[i / 2] |=
            is_in_sight(sight, sight->behind[i]) && (link == NONE || is_known[link]);
    }
    for (int i = 0; i < length_of(map->features); i++)
        sight->features[i] = is_in_sight(sight, sight->feature_spaces[i]) &&
                             !is_hidden(&looker, feature_at(map, i), sight->feature_spaces[i]);
    return sight;
}

void sight_free(Sight *sight) {
    g_free(sight->spaces);
    g_free(sight->openings);
    g_free(sight->features);
    g_free(sight->behind);
    g_free(sight->feature_spaces);
    g_free(sight);
}
