#include "play/choices.h"

static void offer(Game *game, Choice choice) {
    g_array_append_val(game->choices, choice);
}

bool *game_searched(const Game *game, int place) {
    return &game->known[KNOWN_SEARCHED]
                       [end_is_space(place) ? place : space_count(game->map->graph)];
}

// A way that has proved useless is offered no more. A lock stays, to be forced.
static void offer_way(Game *game, Exit way) {
    const Link *link = game_link(game, way);
    bool is_backward = link->way.one_way && link->from != game->here;
    bool is_barred = game->known[KNOWN_BARRED][way.link];
    bool is_useless = is_backward || link_other_end(link, game->here) == END_UNCHARTED;
    if (is_useless && (is_barred || (is_backward && (link->way.kind == SYMBOL_DROP ||
                                                     game->known[KNOWN_WALKED][way.link]))))
        return;
    bool needs_force = is_barred && link->way.lock && !game->known[KNOWN_UNLOCKED][way.link] &&
                       !game->known[KNOWN_KEY][way.link];
    offer(game, (Choice){.act = needs_force ? ACT_FORCE : ACT_GO, .way = way});
    if (game->known[KNOWN_TRAP][way.link] && !game->known[KNOWN_HARMLESS][way.link])
        offer(game, (Choice){.act = ACT_DISARM, .way = way});
}

// By the ways already walked.
static bool can_get_out(const Game *game) {
    const Graph *graph = game->map->graph;
    g_autofree bool *is_met = g_new0(bool, space_count(graph));
    g_autoptr(GArray) queue = ARRAY_OF(int);
    append_int(queue, game->here);
    for (int i = 0; i < length_of(queue); i++) {
        int space = AT(queue, int, i);
        if (game->starts[space])
            return true;
        FOR_EACH (const Exit, way, game->exits->by_space[space]) {
            const Link *link = game_link(game, *way);
            if (!link || !game->known[KNOWN_WALKED][way->link] ||
                (link->way.one_way && link->from != space))
                continue;
            int next = link_other_end(link, space);
            if (!end_is_space(next))
                return true;
            if (!is_met[next])
                append_int(queue, next);
            is_met[next] = true;
        }
    }
    return false;
}

static void offer_ways_in_and_out(Game *game) {
    int ways_in = length_of(game->entrances);
    for (int i = 0; i < space_count(game->map->graph); i++) {
        ways_in += game->starts[i];
        if (game->starts[i] && !end_is_space(game->here))
            offer(game, (Choice){.act = ACT_ENTER, .subject = i});
    }
    if (end_is_space(game->here) &&
        ((game->starts[game->here] && ways_in > 1) || !can_get_out(game)))
        offer(game, (Choice){.act = ACT_LEAVE});
}

void game_offer(Game *game) {
    const Graph *graph = game->map->graph;
    g_autofree bool *is_known = known_links(graph, game->known[KNOWN_FOUND]);
    g_array_set_size(game->choices, 0);
    FOR_EACH (const Exit, way, game_exits(game, game->here)) {
        if (way->link != NONE && is_known[way->link])
            offer_way(game, *way);
        else if (way->kind == SYMBOL_FALSE_DOOR && !game->known[KNOWN_FALSE][way->opening])
            offer(game, (Choice){.act = ACT_GO, .way = *way});
    }
    offer_ways_in_and_out(game);
    for (int i = 0;
         end_is_space(game->here) && i < length_of(space_at(graph, game->here)->contents.people);
         i++)
        if (!game->known[KNOWN_HEARD][game->first_people[game->here] + i])
            offer(game, (Choice){.act = ACT_TALK, .subject = i});
    if (!*game_searched(game, game->here))
        offer(game, (Choice){.act = ACT_SEARCH});
    if (end_is_space(game->here) && game->here == game_foe_space(game))
        offer(game, (Choice){.act = ACT_FACE});
}

const Exit *open_way_on(const Game *game, int place, int came_by) {
    const Space *space = end_is_space(place) ? space_at(game->map->graph, place) : NULL;
    const GArray *exits = game_exits(game, place);
    if (!space || space->identity.number || space->identity.name || space->contents.notes->len ||
        space->contents.people->len || exits->len != 2)
        return NULL;
    const Exit *on = &AT(exits, Exit, AT(exits, Exit, 0).link == came_by);
    const Link *link = game_link(game, *on);
    g_autofree bool *is_known = known_links(game->map->graph, game->known[KNOWN_FOUND]);
    bool is_free = link && link_is_inner(link) && is_known[on->link] && !link->way.one_way &&
                   (link->way.kind == SYMBOL_OPEN || game->known[KNOWN_WALKED][on->link]);
    return is_free ? on : NULL;
}
