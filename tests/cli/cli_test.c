#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(cli, .init = scratch_open, .fini = scratch_close);

static const char *files(void) {
    return run_ok("echo $(LC_ALL=C ls -A)").out;
}

static void assert_refused(const char *script, int status, const char *message) {
    const char *before = files();
    Run result = run(script);
    cr_assert_eq(result.status, status, "%s: %s", script, result.err);
    assert_contains(result.err, message);
    cr_assert_str_eq(result.out, "");
    cr_assert_not(g_regex_match_simple("\\n\\S", result.err, 0, 0), "more than one message: %s",
                  result.err);
    cr_assert_str_eq(files(), before, "%s left a file", script);
}

Test(cli, bad_usage_gets_one_message_and_status_2) {
    static const char *const CASES[][2] = {
        {"rollmap clustre", "did you mean 'cluster'?"},
        {"rollmap cluster --romos 4", "unknown option --romos; did you mean --rooms?"},
        {"rollmap cluster -seed 4", "as in --seed"},
        {"rollmap cluster --rooms ten", "from 1 to 10000, not 'ten'"},
        {"rollmap cluster --rooms 0", "from 1 to 10000"},
        {"rollmap cluster --levels 101", "from 1 to 100"},
        {"rollmap cluster --seed --strict", "--seed needs a value"},
        {"rollmap cluster --seed 1 --seed 2", "given twice"},
        {"rollmap cluster castle.png", "unexpected argument 'castle.png'"},
        {"rollmap cluster --theme castel", "did you mean 'castle'?"},
        {"rollmap cluster --style none -o a.json", "unknown style 'none'"},
        {"rollmap cluster -o a.pgn", "did you mean 'png'?"},
        {"rollmap cluster -o -", "needs --format"},
        {"rollmap cluster -o a.png --format svg", "does not match"},
        {"rollmap cluster -o a.json --cell 20", "--cell applies to PNG, JPEG, WebP and SVG"},
        {"rollmap cluster --cell 20 --width 500", "give one of them"},
        {"rollmap cluster --odds -o a.png", "does not apply with --odds"},
        {"rollmap cluster -o {sead}.png", "{sead} means nothing"},
        {"rollmap cluster -o a.json -o a.png --cell 1000 --rooms 40", "limit of 32767"},
        {"rollmap cluster --seed 1 -o 1.png -o ./{seed}.png", "two outputs are both"},
        {"rollmap render a.json --rooms 4", "--rooms does not apply to render"},
        {"rollmap render", "usage: rollmap render FILE"},
        {"rollmap list theems", "did you mean 'themes'?"},
        {"rollmap show theme keep", "unknown theme 'keep'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i][0], 2, CASES[i][1]);
}

Test(cli, a_bad_file_or_failed_write_gets_one_message_and_status_1) {
    scratch_write("t.yaml", "extend: castle\ntables:\n  a: b: c\n");
    scratch_write("s.yaml", "colours:\n  ink: #000\n");
    assert_refused("rollmap cluster --theme t.yaml", 1, "t.yaml:3:7: ");
    assert_refused("rollmap cluster --style s.yaml", 1, "s.yaml:2:7: expected a colour");
    assert_refused("rollmap render gone.json", 1, "cannot read gone.json");
    assert_refused("rollmap cluster -o a.png -o gone/a.svg", 1,
                   "cannot write gone/a.svg: its folder does not exist");
    assert_refused("rollmap cluster -o a.png -o t.yaml/a.svg", 1, "cannot write t.yaml/a.svg");
    assert_refused("rollmap cluster --format png -o - >/dev/full", 1, "No space left");
}

Test(cli, a_write_that_fails_midway_harms_no_old_file) {
    scratch_write("a.json", "old");
    scratch_write("a.png", "old");
    assert_refused("ulimit -f 1000; rollmap cluster --seed 1 --cell 300 -o a.json -o a.png", 1,
                   "cannot write a.png: File too large");
    cr_assert_str_eq(scratch_read("a.json"), "old");
    cr_assert_str_eq(scratch_read("a.png"), "old");
}

// Opening a pipe that nobody reads holds the program while its first draft exists.
Test(cli, being_stopped_or_killed_leaves_no_draft_and_harms_no_old_file) {
    run_ok(
        "mkfifo pipe.svg; echo old >a.png; for signal in TERM KILL; do rollmap cluster --rooms 1 -o a.png -o pipe.svg &\n"
        "until ls -l /proc/$!/fd | grep -q \"$PWD/\"; do sleep 0.05; done\n"
        "while ls -l /proc/$!/fd | grep -q \"$PWD/\"; do kill -$signal $! || true; sleep 0.05; done; ! wait $!; done");
    cr_assert_str_eq(files(), "a.png pipe.svg\n");
    cr_assert_str_eq(scratch_read("a.png"), "old\n");
}

Test(cli, a_closed_pipe_harms_no_old_file) {
    run_ok("echo old >a.svg; rollmap cluster --rooms 40 --format svg -o a.svg -o - | head -c 1");
    cr_assert_str_eq(files(), "a.svg\n");
    cr_assert_str_eq(scratch_read("a.svg"), "old\n");
}

Test(cli, files_as_people_save_them_give_the_same_result) {
    static const char *const CASES[][2] = {{"graph.yaml", "render f --seed 1"},
                                           {"graph-map.json", "render f"},
                                           {"theme.yaml", "cluster --theme f --seed 1"},
                                           {"style.yaml", "five-room --style f --seed 1"}};
    static const char *const SAVINGS[] = {
        "(printf '\\357\\273\\277'; cat) | sed 's/$/\\r/'",
        "iconv -f UTF-8 -t UTF-16",
        "iconv -f UTF-8 -t WINDOWS-1252",
        "sed 's/^  /\u00A0\u00A0/; s/\\(\"\\|^[a-z]*\\): /\\1:\u00A0/'",
        "sed 's/\"\\([^\"]*\\)\"/“\\1”/g'",
        "sed 's/\\(title\\|links\\|extend\\|size\\|kind\\)\\(\"*:\\)/\\U\\1\\2/g'",
        "(echo '```yaml'; cat; echo '```')"};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int j = 0; j < COUNT_OF(SAVINGS); j++) {
            g_autofree char *script = g_strdup_printf(
                "use() { rollmap %s --quiet -o $1.svg -o $1.json; }; cp $ROOT/tests/fixtures/released/1/%s f; use clean; cat f | %s >g; mv g f; "
                "use saved; cmp clean.json saved.json; cmp clean.svg saved.svg",
                CASES[i][1], CASES[i][0], SAVINGS[j]);
            // Only a guess at the encoding is worth a warning.
            const char *said = run_ok(script).err;
            cr_assert(!*said || (strstr(SAVINGS[j], "1252") && strstr(said, "Windows-1252")),
                      "%s: %s", script, said);
        }
    }
    scratch_write(
        "q.yaml",
        "title: “Crypt: room #3”\nrooms: {a: {note: [“Cold, and wet.”]}}\nplace: a pit, “so they say, at least”\nlinks: [a - b]");
    const char *map = run_ok("rollmap render q.yaml -o - --format json").out;
    assert_contains(map, "\"Crypt: room #3\"");
    assert_contains(map, "\"Cold, and wet.\"");
    assert_contains(map, "\"a pit, “so they say, at least”\"");
}

Test(cli, an_input_is_replaced_only_by_its_own_map_or_by_force) {
    run_ok(
        "cp $ROOT/tests/fixtures/mill.json mill.png; echo 'extend: castle' >theme.svg; ln -s mill.png link.png");
    assert_refused("rollmap render mill.png --no-embed", 2, "mill.png is an input");
    assert_refused("rollmap render mill.png --bare -o link.png", 2, "add --force");
    assert_refused("rollmap cluster --theme theme.svg -o theme.svg", 2, "theme.svg is an input");
    run_ok(
        "cp mill.png mill.json; rollmap render mill.json --title New -o mill.json; rollmap render mill.png --force");
    assert_contains(scratch_read("mill.json"), "\"title\": \"New\"");
    assert_contains(scratch_read("mill.png"), "PNG");
}

Test(cli, a_replaced_file_keeps_its_link_and_its_mode) {
    Run result =
        run_ok("echo old >real.json; chmod 640 real.json; ln -s real.json link.json\n"
               "rollmap cluster -o link.json; test -L link.json; ls -l real.json | cut -c1-10");
    cr_assert_str_eq(result.out, "-rw-r-----\n");
    assert_contains(scratch_read("real.json"), "\"rollmap\"");
}

Test(cli, names_come_from_the_map) {
    Run result = run_ok(
        "rollmap cluster --rooms 1 --seed 7; rollmap cluster --rooms 1 --seed ../x --quiet -o '{generator}-{seed}.JSON'\n"
        "rollmap render - --format svg <cluster-_._x.JSON");
    cr_assert_str_eq(result.err, "wrote cluster-7.png\nwrote map.svg\n");
    cr_assert_str_eq(files(), "cluster-7.png cluster-_._x.JSON map.svg\n");
}

Test(cli, a_picked_seed_is_reported_and_gives_the_map_again) {
    run_ok(
        "seed=$(rollmap cluster -o a.json 2>&1 | sed -n 's/^seed //p'); rollmap cluster --seed \"$seed\" -o b.json; cmp a.json b.json");
}

Test(cli, explains_rolls_and_adjustments) {
    Run result =
        run_ok("rollmap cluster --dice 23 --seed 1 --npcs 0 --explain -o a.json | tr -s ' '");
    cr_assert_str_eq(result.out,
                     "RULE FOR FACES RESULT\n"
                     "cluster.die room 1 2 3 6 4 1 great-hall\n"
                     "cluster.edge room 1 north 3 wall\n"
                     "cluster.edge room 1 east 6 sheer drop\n"
                     "cluster.edge room 1 south 4 wall\n"
                     "cluster.edge room 1 west 1 window\n"
                     "adjusted outside to room 1 made a door, as no outer face rolled one\n");
}

Test(cli, the_manual_page_lists_each_command_and_flag) {
    const char *page = run_ok("rollmap --manual").out;
    assert_contains(page, ".B \\&explore FILE");
    assert_contains(page, "\\-\\-skip\\-existing");
}

Test(cli, prints_odds_lists_files_and_help) {
    assert_contains(run_ok("rollmap cluster --odds | tr -s ' '").out,
                    "\n3-3 duel 1/24 1/24 never never 1/24 1/24\n");
    assert_contains(run_ok("rollmap list themes").out, "castle ");
    assert_contains(run_ok("rollmap list styles").out, "gridmapper ");
    assert_contains(run_ok("rollmap list symbols").out, "hearth ");
    assert_contains(run_ok("rollmap list formats").out, "svg ");
    assert_contains(run_ok("rollmap --help").out, "render ");
    assert_contains(run_ok("rollmap cluster --help").out, "(1 to 10000; default 10)");
    cr_assert_str_eq(files(), "\n");
    run_ok(
        "rollmap show theme castle >t.yaml; rollmap show style gridmapper >s.yaml\n"
        "rollmap cluster --seed 1 --no-command --no-embed -o a.svg\n"
        "rollmap cluster --seed 1 --no-command --no-embed --theme t.yaml --style s.yaml -o b.svg; cmp a.svg b.svg");
}
