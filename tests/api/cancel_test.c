// What a program that serves others relies on: work can be given up, and vast input is refused
// early.
#include "support/maps.h"

#include "format/map_json.h"
#include "format/save.h"

// Says to give up from the question after the last that it allows.
typedef struct {
    int asked, allowed;
} Patience;

static bool has_run_out(void *closure) {
    Patience *patience = closure;
    return ++patience->asked > patience->allowed;
}

static int count_bytes(void *closure, const void *data, size_t size) {
    (void)data;
    *(size_t *)closure += size;
    return 0;
}

Test(cancel, making_a_map_fails_and_the_workspace_still_works) {
    g_autoptr(rollmap) rm = workspace("loops seed=1");
    rollmap_map *map = NULL;
    rollmap_set_cancel(rm, has_run_out, &(Patience){0});
    cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_IO_FAILED);
    cr_assert_null(map);
    assert_contains(rollmap_error(rm), "abandoned");
    rollmap_set_cancel(rm, NULL, NULL);
    cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_OK);
    rollmap_map_free(map);
}

Test(cancel, writing_stops_midway) {
    static const char *const CASES[][2] = {{"png", "loops seed=1 width=2000"},
                                           {"jpg", "loops seed=1 width=2000"},
                                           {"webp", "loops seed=1 width=1500"},
                                           {"uvtt", "loops seed=1"},
                                           {"pdf", "loops seed=1 square=1in"},
                                           {"html", "loops seed=1 levels=4 rooms=24"},
                                           {"svg", "loops seed=1"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *format = CASES[i][0];
        g_autoptr(rollmap) rm = workspace("%s", CASES[i][1]);
        rollmap_map *map = NULL;
        cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_OK);
        size_t whole = 0;
        Patience endless = {.allowed = G_MAXINT};
        rollmap_set_cancel(rm, has_run_out, &endless);
        cr_assert_eq(rollmap_write(rm, map, format, count_bytes, &whole), ROLLMAP_OK);
        cr_assert_geq(endless.asked, 5, "%s asked only %d times", format, endless.asked);
        size_t part = 0;
        rollmap_set_cancel(rm, has_run_out, &(Patience){.allowed = endless.asked / 2});
        cr_assert_eq(rollmap_write(rm, map, format, count_bytes, &part), ROLLMAP_IO_FAILED);
        assert_contains(rollmap_error(rm), "abandoned");
        cr_assert_lt(part, whole, "%s", format);
        rollmap_map_free(map);
    }
}

// The two rooms overlap, so a check of the map would complain of that instead.
Test(cancel, a_vast_saved_game_is_refused_before_its_map_is_checked) {
    json_auto_t *save = json_loads(
        "{\"format\": \"rollmap-game\", \"version\": 1, \"seed\": \"1\", \"map\": {\"format\": \"rollmap\", \"version\": 1, \"spaces\": ["
        "{\"id\": \"a\", \"kind\": \"room\", \"cells\": [[0, 0, 900, 900]]},"
        "{\"id\": \"b\", \"kind\": \"room\", \"cells\": [[0, 0, 900, 900]]}]}}",
        0, NULL);
    save_add_checksum(save);
    g_autoptr(GString) text = g_string_new(NULL);
    append_json(text, save);
    g_autoptr(rollmap) rm = workspace("explore");
    rollmap_confine(rm, 500);
    rollmap_game *game = NULL;
    cr_assert_neq(rollmap_game_read(rm, "game", text->str, text->len, &game), ROLLMAP_OK);
    assert_contains(rollmap_error(rm), "limit here of 500000 cells");
}
