#include "model/walk.h"
#include "support/maps.h"
#include "support/shell.h"

TestSuite(seals, .init = scratch_open, .fini = scratch_close);

Test(seals, each_says_what_opens_it_and_that_lies_on_the_near_side) {
    static const char *const LINES[] = {"ruin", "ruin levels=3", "ruin strict depth=4",
                                        "tunnels theme=tomb", "cluster letters rooms=40"};
    int fetched = 0;
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        int seals = 0;
        for (int seed = 1; seed <= 8; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autoptr(GString) key = write_map(rm, map, "md");
            g_autofree int *open = walk_distances(map->graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
            FOR_EACH (const Link, link, map->graph->links) {
                if (link->way.lock != LOCK_SEALED)
                    continue;
                cr_assert_not_null(link->opener, "%s, seed %d", LINES[i], seed);
                assert_contains(key->str, link->opener);
                cr_assert(link->key == NONE || open[link->key] != NONE);
                seals++;
                fetched += link->key != NONE;
            }
        }
        cr_assert_gt(seals, 0, "%s", LINES[i]);
    }
    cr_assert_gt(fetched, 5);
}

Test(seals, a_graph_may_name_an_opener_which_is_saved_and_kept_from_players) {
    scratch_write("a.yaml", "links:\n  - outside - hall - den\n"
                            "  - {from: hall, to: vault, opener: a glass coin, key: den}\n"
                            "  - {from: den, to: cell, opener: a whistle}\n");
    Run made = run_ok("rollmap render a.yaml --seed 1 -o a.json; rollmap render a.json -o b.yaml; "
                      "rollmap render b.yaml --seed 1 -o - --format md");
    assert_contains(made.out, " is sealed. *Opening it takes a glass coin, found in room 2.*");
    assert_contains(made.out, "Here is a glass coin, for the sealed way from 1 to ");
    assert_contains(made.out, " is sealed. *Opening it takes a whistle.*");
    Run seen = run_ok("rollmap render a.json --view player -o - --format json");
    cr_assert_not(g_regex_match_simple("coin|whistle", seen.out, 0, 0));
}
