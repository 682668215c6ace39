#include "support/maps.h"
#include "support/shell.h"

#include "base/assets.h"

#include <string.h>

TestSuite(units, .init = scratch_open, .fini = scratch_close);

Test(units, typed_text_converts_only_a_figure_with_its_unit) {
    // Without a second text, the first must stay as it is.
    static const char *const CASES[][2] = {
        {"The beetle has six feet. The pit is 10 ft deep.",
         "The beetle has six feet. The pit is 3 m deep."},
        {"A 10-foot pole, 20ft of rope.", "A 3 m pole, 6 m of rope."},
        {"It is 10 x 20 x 30 feet.", "It is 3 x 6 x 9 m."},
        {"Between 10 and 20 yards, 0-5 ft up.", "Between 9 and 18 m, 0-1.5 m up."},
        {"Room 3 and 1,000,000 ft, or 2,5 ft.", "Room 3 and 300000 m, or 0.8 m."},
        {"Two yards lie behind the inn."},
        {"It leaps 1d6+2 ft, or 1/2 ft, or .5 ft."},
        {"A rug of 100 ft², and 10 footmen, 3 m apart."}};
    g_autoptr(rollmap) rm = workspace("render seed=1 units=m");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *graph = g_strdup_printf("rooms: {den: {note: '%s'}}", CASES[i][0]);
        g_autoptr(Map) map = read_map(rm, graph);
        g_autoptr(GString) file = write_map(rm, map, "json");
        assert_contains(file->str, CASES[i][CASES[i][1] != NULL]);
    }
}

static const char THEME[] =
    "extend: castle\n"
    "cluster:\n"
    "  rooms:\n"
    "    1: {name: Den, text: '<blank> é <Depth> down it has six feet, is <six feet = 6 ft> long', secret: '<1d1*20 ft> up'}\n"
    "  pairs:\n"
    "    3-3: &ice {text: Ice <a yard = 3 ft> thick, trap: a pit <ten feet = 10 ft> deep}\n"
    "    4-4: *ice\n"
    "tables:\n"
    "  blank: ['']\n"
    "  depth: [{text: <a bowshot = 200 yd>, secret: It is <2 m> wide}]\n";

#define MAKE_DEN "rollmap cluster --theme t.yaml --seed 1 --dice '12 15' --strict"

Test(units, a_marked_length_converts_from_a_saved_map_and_its_mark_never_shows) {
    scratch_write("t.yaml", THEME);
    const char *plain =
        run_ok(MAKE_DEN " -o a.json; jsonschema -i a.json $ROOT/docs/map.schema.json\n"
                        "rollmap render a.json -o - --format md")
            .out;
    assert_contains(plain, "É A bowshot down it has six feet, is six feet long.");
    assert_contains(plain, "It is 2 m wide. 20 ft up.");
    assert_contains(plain, "a pit 10 ft deep");
    const char *quoted = run_ok("rollmap cluster --theme t.yaml --odds; cat a.json").out;
    assert_contains(quoted, "Ice a yard thick");
    cr_assert_null(strstr(quoted, "ft>"));
    const char *metric =
        run_ok("rollmap render a.json --units m -o m.json; rollmap render m.json -o - --format md")
            .out;
    assert_contains(metric, "É 180 m down it has six feet, is 1.8 m long.");
    assert_contains(metric, "a pit 3 m deep");
    assert_contains(metric, "It is 2 m wide. 6 m up.");
    assert_contains(run_ok("rollmap render m.json --units ft -o - --format md").out,
                    "É 600 ft down it has six feet, is 6 ft long.");
    cr_assert_null(strstr(run_ok("rollmap render m.json -o - --format html").out, "--seed"),
                   "the command gives feet");
}

Test(units, a_length_follows_its_words_when_a_note_is_changed_by_hand) {
    static const char *const CASES[][2] = {{"A pit, ten feet deep.", "A pit, 3 m deep."},
                                           {"A wet pit, ten feet deep.", "A wet pit, 3 m deep."},
                                           {"A pit, two feet deep.", "A pit, two feet deep."},
                                           {"Often feet.", "Often feet."},
                                           {"Pit.", "Pit."}};
    g_autoptr(rollmap) rm = workspace("render units=m");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *file = g_strdup_printf(
            "{'format': 'rollmap', 'version': 1, 'spaces': [{'id': 'a', 'kind': 'room', 'number': 1, "
            "'cells': [[0, 0, 2, 2]], 'notes': [{'text': '%s', 'lengths': [{'at': 7, 'text': 'ten feet', 'size': 10, 'unit': 'ft'}]}]}]}",
            CASES[i][0]);
        g_autoptr(Map) map = read_map(rm, g_strdelimit(file, "'", '"'));
        g_autoptr(GString) key = write_map(rm, map, "md");
        assert_contains(key->str, CASES[i][1]);
    }
}

Test(units, a_wrong_mark_is_refused_and_a_table_of_its_name_comes_first) {
    scratch_write("t.yaml", "extend: castle\ntables:\n  title: [<ten feet>]\n");
    Run refused = run("rollmap cluster --theme t.yaml -o a.json");
    assert_contains(refused.err, "t.yaml:3:11: '<ten feet>' is no table and no length; write");
    scratch_write("t.yaml", "extend: castle\ntables:\n  title: [<10 ft>]\n  10 ft: [Pole]\n");
    assert_contains(run_ok("rollmap cluster --theme t.yaml -o - --format md").out, "# Pole");
}

Test(units, built_in_themes_mark_every_length_that_they_spell_out) {
    g_autoptr(GRegex) unmarked = g_regex_new(
        "\\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+ty|hundred) (feet|yards|metres)(?! =)",
        G_REGEX_CASELESS, 0, NULL);
    static const char *const FOLDERS[] = {"themes", "parts"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        g_autofree const char **names = asset_names(FOLDERS[i]);
        cr_assert_not_null(names[0]);
        for (const char **name = names; *name; name++) {
            const Asset *theme = asset_find(FOLDERS[i], *name);
            cr_expect(!g_regex_match_full(unmarked, (const char *)theme->data, (gssize)theme->size,
                                          0, 0, NULL, NULL),
                      "%s", *name);
        }
    }
}
