#include "play/party_map.h"

#include "model/view.h"

// A way that is barred for two reasons would not have told the party both.
static Way way_as_known(const Game *game, int index) {
    const Link *link = link_at(game->map->graph, index);
    bool was_barred = game->known[KNOWN_BARRED][index] && link->from != END_UNCHARTED &&
                      link->to != END_UNCHARTED;
    bool was_unlocked = game->known[KNOWN_UNLOCKED][index];
    return (Way){.lock = was_barred && (!link->way.one_way || was_unlocked) ? link->way.lock
                                                                            : LOCK_NONE,
                 .one_way = was_barred && link->way.one_way && !link->way.lock,
                 .trapped = game->known[KNOWN_TRAP][index],
                 .secret = link->way.secret};
}

// A room without a name has only its ordinal, which needs no language.
static char *label_of(const Game *game, int space) {
    int ordinal = 0;
    g_autofree char *name = game_name_of(game, space, &ordinal);
    if (!name)
        return space_at(game->map->graph, space)->identity.kind == SPACE_ROOM
                   ? g_strdup_printf("%d", ordinal)
                   : NULL;
    return ordinal > 1 ? g_strdup_printf("%s %d", name, ordinal) : g_steal_pointer(&name);
}

Map *game_view(const Game *game, bool marks_party) {
    const Graph *graph = game->map->graph;
    g_autofree bool *seen = g_new0(bool, space_count(graph));
    g_autofree const char **labels = g_new0(const char *, space_count(graph));
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const int, space, game->seen) {
        char *label = label_of(game, *space);
        g_ptr_array_add(texts, label);
        labels[*space] = label;
        seen[*space] = true;
    }
    g_autofree Way *ways = g_new0(Way, link_count(graph) + 1);
    for (int i = 0; i < link_count(graph); i++)
        ways[i] = way_as_known(game, i);
    Discoveries discoveries = {.walked = game->known[KNOWN_WALKED],
                               .ways = ways,
                               .searched = game->known[KNOWN_SEARCHED],
                               .labels = labels};
    return map_view(game->map,
                    &(View){.kind = VIEW_PLAYER,
                            .revealed = seen,
                            .found = game->known[KNOWN_FOUND],
                            .is_exact = true,
                            .party = marks_party && end_is_space(game->here) ? &game->here : NULL,
                            .discoveries = &discoveries});
}
