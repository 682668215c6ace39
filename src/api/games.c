// Exploring a map.
#include "api/workspace.h"

#include "api/confinement.h"
#include "base/words.h"
#include "format/formats.h"
#include "format/save.h"
#include "play/narration.h"
#include "play/party_map.h"
#include "play/text_map.h"
#include "play/turn.h"

struct rollmap_game {
    Game *game;
};

static rollmap_status hand_over(rollmap *rm, Game *made, rollmap_game **game, GError *error) {
    *game = made ? g_new(rollmap_game, 1) : NULL;
    if (made)
        (*game)->game = made;
    return workspace_finish(rm, error);
}

rollmap_status rollmap_game_new(rollmap *rm, const rollmap_map *map, rollmap_game **game) {
    GError *error = NULL;
    bool ok = workspace_require(rm, COMMAND_EXPLORE, &error) &&
              (!map->cast || fail(&error, ERROR_USAGE, "characters are no map to explore"));
    // A seed that was picked to lay this graph out serves the game too. That of other work does
    // not.
    if (settings_has(&rm->settings, OPTION_SEED) || g_strcmp0(map->read_from, "graph") != 0 ||
        g_strcmp0(rm->seed, map->map->graph->origin.seed) != 0)
        g_clear_pointer(&rm->seed, g_free);
    return hand_over(rm, ok ? game_new(map_copy(map->map), workspace_choose_seed(rm)) : NULL, game,
                     error);
}

rollmap_status rollmap_game_read(rollmap *rm, const char *name, const void *data, size_t size,
                                 rollmap_game **game) {
    GError *error = NULL;
    g_autoptr(Source) source = source_decode(name, data, size, &error);
    Game *made = source ? read_save(source, confined_cells(rm), &rm->warnings, &error) : NULL;
    if (made && !confined_map_fits(rm, made->map, &error))
        g_clear_pointer(&made, game_free);
    return hand_over(rm, made, game, error);
}

rollmap_status rollmap_game_read_file(rollmap *rm, const char *path, rollmap_game **game) {
    GError *error = NULL;
    g_autoptr(GString) bytes = workspace_read_file(rm, path, &error);
    return bytes ? rollmap_game_read(rm, path, bytes->str, bytes->len, game)
                 : hand_over(rm, NULL, game, error);
}

rollmap_status rollmap_game_save(rollmap *rm, const rollmap_game *game, rollmap_sink *sink,
                                 void *closure) {
    GError *error = NULL;
    g_autoptr(GString) text = save_file_of(game->game);
    sink_write((Sink){.write = sink, .closure = closure}, text->str, text->len, &error);
    return workspace_finish(rm, error);
}

void rollmap_game_free(rollmap_game *game) {
    if (game)
        game_free(game->game);
    g_free(game);
}

const char *rollmap_game_seed(const rollmap_game *game) {
    return game->game->seed;
}

bool rollmap_game_is_on(const rollmap_game *game, const rollmap_map *map) {
    if (map->cast)
        return false;
    g_autoptr(GString) own = map_file_of(game->game->map);
    g_autoptr(GString) other = map_file_of(map->map);
    return g_string_equal(own, other);
}

int rollmap_game_choice_count(const rollmap_game *game) {
    return length_of(game->game->choices);
}

static bool check_choice(const rollmap_game *game, int number, GError **error) {
    int count = rollmap_game_choice_count(game);
    return (number >= 1 && number <= count) ||
           fail(error, ERROR_USAGE, "choose a number from 1 to %d", count);
}

rollmap_status rollmap_game_choose(rollmap *rm, rollmap_game *game, int number) {
    GError *error = NULL;
    if (cancel_check(&rm->cancel, &error) && check_choice(game, number, &error))
        game_choose(game->game, number - 1);
    return workspace_finish(rm, error);
}

static const Phrases *phrases_for(rollmap *rm, const rollmap_game *game, GError **error) {
    const Phrases *phrases = workspace_phrases(rm, error);
    return phrases ? phrases_for_graph(phrases, game->game->map->graph) : NULL;
}

rollmap_status rollmap_game_choice(rollmap *rm, const rollmap_game *game, int number,
                                   const char **text) {
    GError *error = NULL;
    const Phrases *phrases =
        check_choice(game, number, &error) ? phrases_for(rm, game, &error) : NULL;
    *text = workspace_keep(rm, phrases ? narrate_choice(game->game, number - 1, phrases) : NULL);
    return workspace_finish(rm, error);
}

rollmap_status rollmap_game_tell(rollmap *rm, const rollmap_game *game, const char *what,
                                 const char **text) {
    enum { EVENTS, PLACE, SKETCH, STATUS, ENDING };
    static const char *const NAMES[] = {
        [EVENTS] = "events", [PLACE] = "place",   [SKETCH] = "sketch",
        [STATUS] = "status", [ENDING] = "ending", NULL};
    GError *error = NULL;
    int part = choose_word("part of a game", what, NAMES, &error);
    const Phrases *phrases = part == NONE ? NULL : phrases_for(rm, game, &error);
    char *made = NULL;
    if (phrases && part == EVENTS)
        made = narrate_events(game->game, phrases);
    else if (phrases && part == PLACE)
        made = narrate_place(game->game, phrases);
    else if (phrases && part == STATUS)
        made = narrate_status(game->game, phrases);
    else if (phrases && part == ENDING)
        made = narrate_ending(game->game, phrases);
    else if (phrases)
        made = game_text_map(game->game);
    *text = workspace_keep(rm, made);
    return workspace_finish(rm, error);
}

rollmap_map *rollmap_game_map(const rollmap_game *game, bool marks_party) {
    rollmap_map *map = g_new(rollmap_map, 1);
    *map = (rollmap_map){.map = game_view(game->game, marks_party), .is_view = true};
    return map;
}
