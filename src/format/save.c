#include "format/save.h"

#include "base/words.h"
#include "format/formats.h"
#include "format/map_json.h"
#include "parse/json_reader.h"
#include "play/choices.h"

#include <string.h>

#define SAVE_FORMAT "rollmap-game"
enum { SAVE_VERSION = 1, MOST_TURNS = G_MAXINT / 2 };

static const char *const KNOWLEDGE_KEYS[KNOWN_COUNT] = {
    [KNOWN_SEARCHED] = "searched", [KNOWN_FOUND] = "found",   [KNOWN_BARRED] = "barred",
    [KNOWN_UNLOCKED] = "unlocked", [KNOWN_KEY] = "keys",      [KNOWN_TRAP] = "traps",
    [KNOWN_HARMLESS] = "harmless", [KNOWN_WALKED] = "walked", [KNOWN_FALSE] = "false_doors",
    [KNOWN_HEARD] = "heard",       [KNOWN_BEATEN] = "beaten"};

// Of the values, so that spacing and line ends do not matter.
void save_add_checksum(json_t *save) {
    json_object_del(save, "checksum");
    g_autofree char *sum = checksum_of_json(save);
    json_object_set_new(save, "checksum", json_string(sum));
}

GString *save_file_of(const Game *game) {
    json_t *seen = json_array();
    FOR_EACH (const int, space, game->seen)
        json_array_append_new(seen, json_integer(*space));
    json_auto_t *save = json_pack("{sssisssisisiso}", "format", SAVE_FORMAT, "version",
                                  SAVE_VERSION, "seed", game->seed, "turn", game->turn, "wounds",
                                  game->wounds, "here", MAX(game->here, NONE), "seen", seen);
    for (Knowledge knowledge = 0; knowledge < KNOWN_COUNT; knowledge++) {
        json_t *list = json_array();
        for (int i = 0; i < knowledge_count(game, knowledge); i++)
            if (game->known[knowledge][i])
                json_array_append_new(list, json_integer(i));
        json_object_set_new(save, KNOWLEDGE_KEYS[knowledge], list);
    }
    GString *out = map_file_of(game->map);
    json_object_set_new(save, "map", json_loads(out->str, 0, NULL));
    save_add_checksum(save);
    append_json(g_string_truncate(out, 0), save);
    return g_string_append_c(out, '\n');
}

bool is_saved_game(const char *text) {
    return *skip_blanks(text) == '{' &&
           g_regex_match_simple("\"format\"\\s*:\\s*\"" SAVE_FORMAT "\"", text, G_REGEX_RAW, 0);
}

// Sets the flag of each index in a list, and appends it to `order` unless that is NULL.
static void read_indices(JsonReader *json, const char *key, bool *flags, int count, GArray *order) {
    const json_t *list = json_get_list(json, json->root, key, JSON_INTEGER);
    for (size_t i = 0; !json->error && i < json_array_size(list); i++) {
        json_int_t index = json_integer_value(json_array_get(list, i));
        if (index < 0 || index >= count || flags[index])
            json_fail(json, json->root, key,
                      "this saved game is damaged: '%s' does not fit its map", key);
        else
            flags[index] = true;
        if (order && !json->error)
            append_int(order, (int)index);
    }
}

static void read_state(JsonReader *json, Game *game) {
    int spaces = space_count(game->map->graph);
    g_autofree bool *seen = g_new0(bool, spaces);
    game->turn = json_get_int(json, json->root, "turn", 0, MOST_TURNS, REQUIRED);
    game->wounds = json_get_int(json, json->root, "wounds", 0, MOST_TURNS, REQUIRED);
    int here = json_get_int(json, json->root, "here", NONE, spaces - 1, REQUIRED);
    read_indices(json, "seen", seen, spaces, game->seen);
    for (Knowledge knowledge = 0; knowledge < KNOWN_COUNT; knowledge++)
        read_indices(json, KNOWLEDGE_KEYS[knowledge], game->known[knowledge],
                     knowledge_count(game, knowledge), NULL);
    if (json->error || !game->seen->len ||
        (here != NONE &&
         (!seen[here] || space_at(game->map->graph, here)->floor.dug_for != NONE))) {
        json_fail(json, json->root, "here",
                  "this saved game is damaged: the party is nowhere that it has been");
        return;
    }
    game->here = here == NONE ? END_OUTSIDE : here;
    game_offer(game);
}

static void check_whole(JsonReader *json) {
    if (g_strcmp0(json_string_value(json_object_get(json->root, "format")), SAVE_FORMAT) != 0)
        json_fail(json, json->root, "format",
                  "this is no saved game, which has \"format\": \"" SAVE_FORMAT "\"");
    int version = json_get_int(json, json->root, "version", 1, G_MAXINT, REQUIRED);
    if (version > SAVE_VERSION)
        json_fail(json, json->root, "version",
                  "this game is of version %d, and this rollmap reads up to %d; use a newer one",
                  version, SAVE_VERSION);
    json_auto_t *rest = json_copy(json->root);
    save_add_checksum(rest);
    if (!json_equal(json_object_get(rest, "checksum"), json_object_get(json->root, "checksum")))
        json_fail(json, json->root, NULL,
                  "this saved game is damaged: it does not match its checksum");
}

Game *read_save(const Source *source, int most_cells, Warnings *warnings, GError **error) {
    JsonReader json = json_reader_open(source, warnings);
    check_whole(&json);
    const char *seed = json_need_text(&json, json.root, "seed");
    const json_t *inner = json_get_object(&json, json.root, "map");
    g_autoptr(GString) text = g_string_new(NULL);
    if (inner)
        append_json(text, inner);
    Map *map = json.error ? NULL
                          : read_map_json(&(Source){.name = source->name, .text = text->str},
                                          most_cells, warnings, &json.error);
    g_autoptr(Game) game = map ? game_blank(map, seed) : NULL;
    if (game)
        read_state(&json, game);
    return json_reader_close(&json, error) ? g_steal_pointer(&game) : NULL;
}
