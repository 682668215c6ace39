// Each run here would go on for minutes, or for ever, so it ends only if the signal ends it.
#include "support/maps.h"
#include "support/shell.h"

#include <signal.h>

TestSuite(stop, .init = scratch_open, .fini = scratch_close);

// Signals the command once the shell's `condition` holds. `timeout` passes the signal on, and kills
// a command that outlasts it.
static void assert_stops(const char *command, const char *condition, const char *files_left) {
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        g_autofree char *script = g_strdup_printf(
            "timeout -k 3 60 rollmap %s & until %s; do kill -0 $!; sleep 0.02; done; kill -%d $!; wait $!",
            command, condition, SIGNALS[i]);
        Run result = run(script);
        cr_assert_eq(result.status, 128 + SIGNALS[i], "%s: %d %s", script, result.status,
                     result.err);
        cr_assert_str_eq(run_ok("echo $(LC_ALL=C ls -A)").out, files_left);
    }
}

#define HAS_DRAFT "ls -A | grep -q '^[.]rollmap-'"

// The first item waits for a pipe, while the drafts of the later ones queue behind it.
Test(stop, a_batch_does_not_wait_for_its_items) {
    run_ok("mkfifo a.yaml; echo 'links: [a - b]' >b.yaml");
    assert_stops("render a.yaml b.yaml --jobs 2 -o {name}.dot -o all.pdf --manifest m", HAS_DRAFT,
                 "a.yaml b.yaml\n");
}

Test(stop, one_long_map_leaves_the_older_file_where_it_was) {
    scratch_write("a.dot", "mine");
    assert_stops("cluster --seed 1 --rooms 3000 --width 32000 -o a.dot -o a.png", HAS_DRAFT,
                 "a.dot\n");
    cr_assert_str_eq(scratch_read("a.dot"), "mine");
}

Test(stop, a_game_that_waits_for_a_choice_is_saved) {
    run_ok("mkfifo keys; echo 'links: [a - b]' >g.yaml; touch told");
    assert_stops("explore g.yaml --save game.json <>keys >told", "grep -q '1[.] ' told && : >told",
                 "g.yaml game.json keys told\n");
    run_ok("rollmap explore game.json --save game.json </dev/null");
}
