// The placer's cost is judged by its own count of steps, which is the same on every machine.
#include "place/place.h"
#include "support/maps.h"

// Rolls and places a map, and returns the work that placing it took.
static Work count_work(const char *line, int seed, gint64 ceiling) {
    g_autoptr(rollmap) rm = workspace("%s", line);
    Request request =
        workspace_request(rm, workspace_theme(rm, NULL), seed_from_text(digits_of(seed).text));
    g_autoptr(Graph) graph = COMMANDS[rm->settings.command].generate(&request, NULL);
    Work work = {.ceiling = ceiling};
    g_autoptr(Map) map = place_graph_counting(graph, request.seed, &work, NULL);
    cr_assert_not_null(map, "%s, seed %d", line, seed);
    assert_sound(map, seed);
    return work;
}

Test(work, maps_that_once_stalled_stay_under_the_ceiling) {
    static const struct {
        const char *line;
        int seed;
    } CASES[] = {{"tunnels rooms=150 levels=2", 500054},
                 {"tunnels rooms=1400", 500001},
                 {"ruin strict depth=18", 500001},
                 {"ruin rooms=1000 depth=4", 1},
                 {"tunnels rooms=20 levels=3", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Work work = count_work(CASES[i].line, CASES[i].seed, 0);
        cr_assert_lt(work.steps, work.ceiling, "%s", CASES[i].line);
    }
}

Test(work, past_the_ceiling_a_sound_map_is_finished_cheaply) {
    static const char *const LINES[] = {"tunnels", "tunnels rooms=160 levels=2", "ruin rooms=160",
                                        "loops rooms=30 levels=3", "seven-room"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        gint64 careful = 0;
        gint64 hasty = 0;
        for (int seed = 1; seed <= 3; seed++) {
            careful += count_work(LINES[i], seed, 0).steps;
            hasty += count_work(LINES[i], seed, 1).steps;
        }
        cr_assert_lt(hasty, careful, "%s", LINES[i]);
    }
}

Test(work, a_crossing_in_the_first_tries_does_not_make_a_large_map_a_strip) {
    g_autoptr(rollmap) rm = workspace("loops rooms=120");
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        Rect bounds = map_level_bounds(map, 1);
        cr_assert_lt(MAX(bounds.w, bounds.h), 2 * MIN(bounds.w, bounds.h), "seed %d", seed);
    }
}
