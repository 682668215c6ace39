// What a release stored must open whole for good, so the files in fixtures/released/ never change.
#include "support/maps.h"
#include "support/shell.h"

#include "format/formats.h"

#include <jansson.h>

TestSuite(promises, .init = scratch_open, .fini = scratch_close);

#define RELEASED "cp $ROOT/tests/fixtures/released/1/* .; "

// A later version may add keys.
static bool holds_all_of(json_t *now, json_t *then) {
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    json_object_foreach (then, key, value)
        if (!holds_all_of(json_object_get(now, key), value))
            return false;
    json_array_foreach (then, index, value)
        if (!holds_all_of(json_array_get(now, index), value))
            return false;
    return json_is_object(then) ||
           (json_is_array(then) ? json_array_size(now) == json_array_size(then)
                                : json_equal(now, then));
}

static void assert_holds_all_of(const char *now, const char *then) {
    json_auto_t *one = json_loads(scratch_read(now), 0, NULL);
    json_auto_t *other = json_loads(scratch_read(then), 0, NULL);
    cr_assert(one && other && holds_all_of(one, other), "%s lacks something of %s", now, then);
}

Test(promises, maps_and_pictures_open_whole) {
    static const char *const FILES[][2] = {{"cluster-map.json"},
                                           {"ruin-map.json"},
                                           {"wilderness-map.json"},
                                           {"graph-map.json"},
                                           {"imported-map.json"},
                                           {"picture.png", "graph-map.json"},
                                           {"picture.svg", "graph-map.json"},
                                           {"picture.html", "graph-map.json"}};
    run_ok(RELEASED);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        g_autofree char *script =
            g_strdup_printf("rollmap render %s --quiet -o now.json -o now.svg", FILES[i][0]);
        cr_assert_str_eq(run_ok(script).err, "", "%s", script);
        assert_holds_all_of("now.json", FILES[i][FILES[i][1] != NULL]);
    }
}

Test(promises, a_graph_a_theme_a_style_and_a_language_open_whole) {
    static const char *const PARTS[] = {"The Salt Abbey",
                                        "Salt crusts every pew.",
                                        "The altar is hollow.",
                                        "Odile (A), sexton: brisk",
                                        "a poisoned needle",
                                        "opens only from this side",
                                        "Niveau 2",
                                        "Une porte secrète",
                                        "The Old Mill",
                                        "Stone floor",
                                        "#f2f4f7"};
    Run made = run_ok(
        RELEASED
        "rollmap render graph.yaml --seed 1 --lang language.yaml -o - --format md; "
        "rollmap cluster --theme theme.yaml --dice '21 31' --seed 1 -o - --format md; "
        "rollmap render graph-map.json --style style.yaml -o - --format svg | grep -o '#f2f4f7'");
    cr_assert_str_eq(made.err, "");
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(made.out, PARTS[i]);
}

Test(promises, a_saved_game_goes_on) {
    Run made = run_ok(
        RELEASED
        "cp game.json now.json; rollmap explore now.json --save now.json </dev/null; sed -i 's/, \"checksum\": \"[^\"]*\"//' game.json");
    cr_assert_str_eq(made.err, "");
    assert_holds_all_of("now.json", "game.json");
    assert_contains(made.out, "1. Go ");
}

static void append_entry(GString *out, const char *line, int seed) {
    g_autoptr(rollmap) rm = workspace("%s", line);
    g_autoptr(Map) map = roll_map(rm, seed);
    map->graph->origin.version = NULL;
    g_autoptr(GString) file = map_file_of(map);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, file->str, -1);
    Rect bounds = map_level_bounds(map, 1);
    g_string_append_printf(
        out, "%s seed=%d: %s\n    %dx%d cells, %d links, %u features; file %.12s\n   ", line, seed,
        map->graph->title, bounds.w, bounds.h, link_count(map->graph), map->features->len, sum);
    for (int number = 1, space = 0; (space = graph_find_number(map->graph, number, NULL)) != NONE;
         number++)
        g_string_append_printf(out, "%s %s", number > 1 ? "," : "",
                               space_at(map->graph, space)->identity.name);
    g_string_append_c(out, '\n');
}

// Within a version a seed gives the same map on every machine. `make references` accepts a change.
Test(reference, the_catalogue_of_seeds) {
    static const char *const LINES[] = {"cluster",
                                        "building",
                                        "town places=smithy,cottage",
                                        "cluster theme=wilderness",
                                        "cluster theme=station letters levels=2",
                                        "tunnels",
                                        "tunnels theme=mine levels=2",
                                        "five-room",
                                        "seven-room theme=tomb",
                                        "loops",
                                        "loops theme=sewer levels=3 rooms=24",
                                        "ruin"};
    g_autoptr(GString) catalogue = g_string_new(NULL);
    for (int i = 0; i < COUNT_OF(LINES); i++)
        for (int seed = 1; seed <= 4; seed++)
            append_entry(catalogue, LINES[i], seed);
    if (g_getenv("RENEW_REFERENCES"))
        cr_assert(g_file_set_contents("tests/references/seeds.txt", catalogue->str, -1, NULL));
    scratch_write("now", catalogue->str);
    run_ok("diff $ROOT/tests/references/seeds.txt now");
}
