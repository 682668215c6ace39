// What a reader accepts goes on into placing and drawing, and must read back from its own map file.
#include "fuzz/targets.h"

#include "dice/random.h"
#include "format/map_json.h"
#include "format/save.h"
#include "rollmap.h"

#include <string.h>

enum { MOST_ROOMS = 40, TURNS = 12, MOST_STEPS = 24 };

static int collect(void *closure, const void *data, size_t size) {
    g_string_append_len(closure, data, (gssize)size);
    return 0;
}

static void play(rollmap *rm, rollmap_game *game, uint64_t variety) {
    const char *text = NULL;
    for (int turn = 0; game && turn < TURNS && rollmap_game_choice_count(game); turn++) {
        variety = hash_mix(variety);
        int number = 1 + (int)(variety % (uint64_t)rollmap_game_choice_count(game));
        rollmap_game_choice(rm, game, number, &text);
        rollmap_game_choose(rm, game, number);
        rollmap_game_tell(rm, game, "events", &text);
        rollmap_game_tell(rm, game, turn ? "place" : "sketch", &text);
    }
    rollmap_game_free(game);
}

// Takes over `map`, which may be NULL. Each input gets one of the outputs, to keep the runs short.
static void use_map(rollmap *rm, rollmap_map *map, uint64_t variety) {
    static const char *const OUTPUTS[][3] = {
        {"svg", "bare"},           {"svg", "bare"},
        {"svg", "style", "ink"},   {"png", "width", "150"},
        {"svg", "view", "player"}, {"json", "view", "player"},
        {"pdf", "view", "table"},  {"uvtt", "cell", "2"},
        {"md", "units", "m"},      {"yaml", "quiet"},
        {"dot", "quiet"},          {"gridmapper", "quiet"},
        {"textmapper", "quiet"},   {"html", "style", "station"}};
    if (!map)
        return;
    const char *const *output = OUTPUTS[variety % G_N_ELEMENTS(OUTPUTS)];
    g_autoptr(GString) saved = g_string_new(NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    rollmap_write(rm, map, "json", collect, saved);
    if (!rollmap_get(rm, output[1]))
        rollmap_set(rm, output[1], output[2]);
    rollmap_write(rm, map, output[0], collect, out);
    rollmap_map_free(map);
    rollmap_game *game = NULL;
    rollmap_begin(rm, "explore");
    rollmap_set(rm, "seed", "1");
    if (rollmap_read(rm, "saved", saved->str, saved->len, &map) != ROLLMAP_OK)
        g_assertion_message(NULL, __FILE__, __LINE__, __func__, rollmap_error(rm));
    rollmap_game_new(rm, map, &game);
    play(rm, game, variety);
    rollmap_map_free(map);
}

static void fuzz_dice(rollmap *rm, const char *text, uint64_t variety) {
    const char *result = NULL;
    rollmap_begin(rm, "roll");
    rollmap_set(rm, variety % 2 ? "odds" : "seed", variety % 2 ? NULL : "1");
    rollmap_roll(rm, text, &result);
    rollmap_map *map = NULL;
    rollmap_begin(rm, (const char *[]){"cluster", "tunnels", "ruin"}[variety % 3]);
    rollmap_set(rm, "seed", "1");
    if (rollmap_set(rm, "dice", text) == ROLLMAP_OK)
        rollmap_generate(rm, &map);
    use_map(rm, map, variety / 6);
}

// A theme is tried with each generator until one suits it.
static void fuzz_layer(rollmap *rm, const char *option, const char *data, size_t size,
                       uint64_t variety) {
    static const char *const GENERATORS[] = {"five-room", "cluster", "tunnels",
                                             "ruin",      "loops",   "building"};
    bool is_theme = strcmp(option, "theme") == 0;
    rollmap_map *map = NULL;
    rollmap_status status = ROLLMAP_BAD_USAGE;
    for (size_t i = 0; status == ROLLMAP_BAD_USAGE && i < (is_theme ? G_N_ELEMENTS(GENERATORS) : 1);
         i++) {
        rollmap_begin(rm, GENERATORS[is_theme ? (variety + i) % G_N_ELEMENTS(GENERATORS) : 0]);
        rollmap_give_file(rm, "own.yaml", data, size);
        rollmap_set(rm, option, "own.yaml");
        rollmap_set(rm, "seed", (char[]){(char)('1' + variety % 9), '\0'});
        status = rollmap_check(rm);
    }
    if (status == ROLLMAP_OK)
        rollmap_generate(rm, &map);
    use_map(rm, map, strcmp(option, "style") == 0 ? variety % 4 : variety / 45);
}

// The checksum is mended, or hardly any input would get past it.
static void fuzz_save(rollmap *rm, const char *data, size_t size, uint64_t variety) {
    json_auto_t *save = json_loadb(data, size, 0, NULL);
    g_autoptr(GString) text = g_string_new_len(data, (gssize)size);
    if (json_is_object(save)) {
        save_add_checksum(save);
        append_json(g_string_truncate(text, 0), save);
    }
    rollmap_game *game = NULL;
    rollmap_begin(rm, "explore");
    if (rollmap_game_read(rm, "input", text->str, text->len, &game) == ROLLMAP_OK) {
        rollmap_map *seen = rollmap_game_map(game, true);
        rollmap_set(rm, "bare", NULL);
        rollmap_write(rm, seen, variety % 4 ? "json" : "svg", collect, text);
        rollmap_map_free(seen);
    }
    play(rm, game, variety);
}

static void fuzz_file(rollmap *rm, const char *format, const char *data, size_t size,
                      uint64_t variety) {
    rollmap_map *map = NULL;
    rollmap_begin(rm, "render");
    if (strcmp(format, "picture") != 0 && rollmap_set(rm, "from", format) == ROLLMAP_OK &&
        (strcmp(format, "graph") == 0 || strcmp(format, "mermaid") == 0))
        rollmap_set(rm, "seed", "1");
    if (rollmap_read(rm, "input", data, size, &map) == ROLLMAP_BAD_USAGE &&
        g_str_has_prefix(rollmap_error(rm), "unknown format"))
        g_error("there is no target '%s'", format);
    use_map(rm, map, variety);
}

// Returns a map that lasts, as rolling it again would take longer than most steps.
static const rollmap_map *map_to_edit(rollmap *rm, unsigned char choice) {
    static const char *const SOURCES[][3] = {{"loops", "levels", "2"},
                                             {"tunnels", "rooms", "8"},
                                             {"cluster", "levels", "2"},
                                             {"cluster", "theme", "wilderness"},
                                             {"ruin", "rooms", "8"},
                                             {"render", "samples/undercroft.yaml"},
                                             {"render", "samples/cistern.gridmapper"},
                                             {"render", "tests/fixtures/imports/watabou.json"}};
    static rollmap_map *maps[G_N_ELEMENTS(SOURCES)];
    const char *const *source = SOURCES[choice % G_N_ELEMENTS(SOURCES)];
    rollmap_map **map = &maps[choice % G_N_ELEMENTS(SOURCES)];
    if (*map)
        return *map;
    g_autofree char *text = NULL;
    rollmap_begin(rm, source[0]);
    if (source[2] || g_str_has_suffix(source[1], ".yaml"))
        rollmap_set(rm, "seed", "1");
    if (source[2] && rollmap_set(rm, source[1], source[2]) == ROLLMAP_OK)
        rollmap_generate(rm, map);
    else if (g_file_get_contents(source[1], &text, NULL, NULL))
        rollmap_read(rm, source[1], text, strlen(text), map);
    if (!*map)
        g_error("no map to edit from %s %s: %s", source[0], source[1], rollmap_error(rm));
    return *map;
}

// The first line picks the map. Each further one is tried alone, so that a refusal does not end the
// run. No step may be refused because the editor itself has spoiled the map.
static void fuzz_steps(rollmap *rm, const char *text, uint64_t variety) {
    const rollmap_map *start = map_to_edit(rm, (unsigned char)*text);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    rollmap_map *map = NULL;
    rollmap_begin(rm, "edit");
    rollmap_set(rm, "seed", "1");
    for (int i = 1; *text && i <= MOST_STEPS && lines[i]; i++) {
        rollmap_map *edited = NULL;
        if (rollmap_edit(rm, map ? map : start, lines[i], &edited) == ROLLMAP_OK) {
            rollmap_map_free(map);
            map = edited;
        } else if (strstr(rollmap_error(rm), "would leave the map unsound")) {
            g_assertion_message(NULL, __FILE__, __LINE__, __func__, rollmap_error(rm));
        }
    }
    use_map(rm, map, variety);
}

void fuzz(const char *target, const char *data, size_t size) {
    static rollmap *rm; // kept, as its fonts are slow to load
    if (!rm) {
        rollmap_claim_fonts();
        rollmap_confine(rm = rollmap_new(), MOST_ROOMS);
    }
    g_autofree char *text = g_strndup(data ? data : "", size);
    uint64_t variety = hash_mix(seed_from_text(text));
    if (strcmp(target, "dice") == 0)
        fuzz_dice(rm, text, variety);
    else if (g_strv_contains((const char *const[]){"theme", "style", "lang", NULL}, target))
        fuzz_layer(rm, target, data, size, variety);
    else if (strcmp(target, "save") == 0)
        fuzz_save(rm, data, size, variety);
    else if (strcmp(target, "steps") == 0)
        fuzz_steps(rm, text, variety);
    else
        fuzz_file(rm, target, data, size, variety);
    while (rollmap_next_warning(rm))
        continue;
}
