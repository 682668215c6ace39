#include "edit/random_steps.h"
#include "edit/unchanged.h"

enum { STEPS = 80 };

// EDIT_SEEDS=100 makes the runs a hundred times as many.
static int count_seeds(void) {
    const char *text = g_getenv("EDIT_SEEDS");
    return text ? (int)g_ascii_strtoll(text, NULL, 10) : 1;
}

static void assert_every_kind_was_done(const int *done) {
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++)
        cr_expect_gt(done[kind], 0, "no '%s' was done", step_verb(kind));
}

Test(edit_runs, random_steps_change_only_what_they_name_on_rolled_maps) {
    static const char *const LINES[] = {"cluster",
                                        "cluster levels=3",
                                        "cluster theme=tavern",
                                        "cluster theme=station",
                                        "cluster theme=lair",
                                        "cluster theme=wilderness",
                                        "tunnels",
                                        "tunnels levels=3",
                                        "five-room",
                                        "seven-room",
                                        "loops levels=3",
                                        "loops",
                                        "loops theme=mine",
                                        "loops theme=sewer",
                                        "ruin"};
    int done[STEP_KIND_COUNT] = {0};
    for (int seed = 1; seed <= count_seeds(); seed++) {
        for (int i = 0; i < COUNT_OF(LINES); i++) {
            g_autoptr(Map) map = roll_from_line(LINES[i], seed);
            map_free(run_random_steps(map, LINES[i], seed, STEPS, done));
        }
    }
    assert_every_kind_was_done(done);
}

Test(edit_runs, random_steps_change_only_what_they_name_on_typed_imported_and_released_maps) {
    static const char *const PATHS[] = {"samples/undercroft.yaml",
                                        "tests/fixtures/inn.yaml",
                                        "samples/cistern.gridmapper",
                                        "tests/fixtures/grotto.json",
                                        "tests/fixtures/mill.json",
                                        "tests/fixtures/imports/donjon.json",
                                        "tests/fixtures/imports/donjon.txt",
                                        "tests/fixtures/imports/gridmapper.svg",
                                        "tests/fixtures/imports/gridmapper.txt",
                                        "tests/fixtures/imports/textmapper.txt",
                                        "tests/fixtures/imports/watabou.json",
                                        "tests/fixtures/released/1/cluster-map.json",
                                        "tests/fixtures/released/1/graph-map.json",
                                        "tests/fixtures/released/1/graph.yaml",
                                        "tests/fixtures/released/1/imported-map.json",
                                        "tests/fixtures/released/1/picture.html",
                                        "tests/fixtures/released/1/picture.png",
                                        "tests/fixtures/released/1/picture.svg",
                                        "tests/fixtures/released/1/ruin-map.json",
                                        "tests/fixtures/released/1/wilderness-map.json"};
    int done[STEP_KIND_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        g_autoptr(Map) map = open_map(PATHS[i]);
        for (int seed = 1; seed <= count_seeds(); seed++)
            map_free(run_random_steps(map, PATHS[i], seed, STEPS, done));
    }
    assert_every_kind_was_done(done);
}

Test(edit_runs, the_comparison_notices_a_change_to_another_room) {
    static const char *const OTHERS[] = {"name 9: X", "put statue in 9", "number 9 70",
                                         "remove 9",  "shape 9 cave",    "link 9 outside",
                                         "turn 90"};
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) map = roll_from_line("loops", 1);
    g_autoptr(GArray) steps = steps_new();
    cr_assert(steps_add_sentence(steps, "reroll 1", NULL));
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        g_autoptr(Map) edited = edit_map(rm, map, OTHERS[i]);
        g_autofree char *change = find_stray_change(map, edited, &AT(steps, Step, 0), "");
        cr_expect_not_null(change, "%s", OTHERS[i]);
    }
}
