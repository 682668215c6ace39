#include "play/game.h"

#include "model/mention.h"

int knowledge_count(const Game *game, Knowledge knowledge) {
    const Graph *graph = game->map->graph;
    return knowledge == KNOWN_SEARCHED ? space_count(graph) + 1
           : knowledge == KNOWN_BEATEN ? space_count(graph)
           : knowledge == KNOWN_FALSE  ? length_of(game->map->openings)
           : knowledge == KNOWN_HEARD  ? game->first_people[space_count(graph)]
                                       : link_count(graph);
}

static void find_entrances(Game *game) {
    const Graph *graph = game->map->graph;
    for (int i = 0; i < space_count(graph); i++)
        FOR_EACH (const Exit, way, game->exits->by_space[i])
            if (way->link != NONE && link_is_entrance(game_link(game, *way)) &&
                space_at(graph, i)->floor.dug_for == NONE)
                g_array_append_val(game->entrances, *way);
}

Game *game_blank(Map *map, const char *seed) {
    const Graph *graph = map->graph;
    Game *game = g_new(Game, 1);
    *game = (Game){.map = map,
                   .seed = g_strdup(seed),
                   .here = END_OUTSIDE,
                   .seen = ARRAY_OF(int),
                   .exits = exits_new(map),
                   .entrances = ARRAY_OF(Exit),
                   .starts = unlinked_starts(graph),
                   .first_people = ints_new(space_count(graph) + 1, 0),
                   .choices = ARRAY_OF(Choice),
                   .events = ARRAY_OF(Event)};
    for (int i = 0; i < space_count(graph); i++)
        game->first_people[i + 1] =
            game->first_people[i] + length_of(space_at(graph, i)->contents.people);
    for (Knowledge knowledge = 0; knowledge < KNOWN_COUNT; knowledge++)
        game->known[knowledge] = g_new0(bool, knowledge_count(game, knowledge) + 1);
    find_entrances(game);
    return game;
}

void game_free(Game *game) {
    if (!game)
        return;
    for (Knowledge knowledge = 0; knowledge < KNOWN_COUNT; knowledge++)
        g_free(game->known[knowledge]);
    GArray *arrays[] = {game->seen, game->entrances, game->choices, game->events};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        g_array_unref(arrays[i]);
    exits_free(game->exits);
    map_free(game->map);
    g_free(game->starts);
    g_free(game->first_people);
    g_free(game->seed);
    g_free(game);
}

int game_seen_as(const Game *game, int space) {
    for (int i = 0; i < length_of(game->seen); i++)
        if (AT(game->seen, int, i) == space)
            return i + 1;
    return 0;
}

const GArray *game_exits(const Game *game, int place) {
    return end_is_space(place) ? game->exits->by_space[place] : game->entrances;
}

int game_foe_space(const Game *game) {
    const StoryLine *foe = graph_story_line(game->map->graph, STORY_FOE);
    int space = foe ? graph_find_space(game->map->graph, foe->note.about) : NONE;
    return space == NONE || game->known[KNOWN_BEATEN][space] ? NONE : space;
}

void game_enter(Game *game, int place) {
    game->here = place;
    if (end_is_space(place) && !game_seen_as(game, place))
        append_int(game->seen, place);
}

// Another tool's names tell what is hidden, and so does a room's part in a plot.
static char *plain_name(const Graph *graph, int index) {
    const Space *space = space_at(graph, index);
    bool has_name = space->identity.name && *space->identity.name && !graph->is_traced;
    return has_name ? space_plain_name(space) : NULL;
}

char *game_name_of(const Game *game, int space, int *ordinal) {
    const Graph *graph = game->map->graph;
    char *name = plain_name(graph, space);
    *ordinal = 0;
    for (int i = 0, count = game_seen_as(game, space); i < count; i++) {
        int seen = AT(game->seen, int, i);
        g_autofree char *other = plain_name(graph, seen);
        *ordinal +=
            g_strcmp0(other, name) == 0 &&
            (name || space_at(graph, seen)->identity.kind == space_at(graph, space)->identity.kind);
    }
    return name;
}

int game_rooms_seen(const Game *game) {
    int count = 0;
    FOR_EACH (const int, space, game->seen)
        count += space_at(game->map->graph, *space)->identity.kind == SPACE_ROOM;
    return count;
}
