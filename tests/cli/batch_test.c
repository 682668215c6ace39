#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(batch, .init = scratch_open, .fini = scratch_close);

static const char *files(void) {
    return run_ok("echo $(LC_ALL=C ls -A)").out;
}

static const char *statuses(void) {
    return run_ok("echo $(sed 's/^{\"status\": \"\\([a-z]*\\).*/\\1/' m.jsonl)").out;
}

Test(batch, files_are_the_same_whatever_the_jobs_and_alone) {
    run_ok("mkdir 1 3; for g in cluster tunnels five-room seven-room loops ruin; do "
           "for j in 1 3; do rollmap $g --seeds 1..4,dragon --jobs $j --cell 12 --quiet "
           "-o $j/$g-{seed}.svg -o $j/$g-{seed}.png -o $j/$g-{seed}.pdf -o $j/$g.pdf; done; "
           "rollmap $g --seed dragon --cell 12 -o x.svg -o x.png -o x.pdf; "
           "for f in svg png pdf; do cmp x.$f 3/$g-dragon.$f; done; done; diff -r 1 3");
    cr_assert_str_eq(run_ok("ls 3 | wc -l").out, "96\n");
}

Test(batch, a_graph_takes_seeds) {
    run_ok(
        "cp $ROOT/samples/undercroft.yaml u.yaml; rollmap render u.yaml --seeds 2..3 --format json; "
        "rollmap render u.yaml --seed 3 -o x.json; cmp x.json u-3.json");
    cr_assert_eq(run("cmp u-2.json u-3.json").status, 1);
}

Test(batch, a_bad_item_is_reported_and_the_rest_go_on) {
    scratch_write("a.yaml", "links:\n  - Hall -- Cellar\n");
    scratch_write("b.yaml", "links: [\n");
    run_ok("rollmap five-room --seed 1 -o c.json");
    Run result = run("rollmap render a.yaml b.yaml c.json -o {name}.svg --manifest m.jsonl");
    cr_assert_eq(result.status, 1);
    assert_contains(result.err, "b.yaml:");
    assert_contains(result.err, "2 made, 1 failed");
    cr_assert_str_eq(files(), "a.svg a.yaml b.yaml c.json c.svg m.jsonl\n");
    cr_assert_str_eq(statuses(), "ok failed ok\n");
}

Test(batch, skip_existing_resumes_and_the_manifest_lists_everything) {
    scratch_write("2.json", "mine");
    run_ok("rollmap five-room --seeds 1..3 -o {seed}.json --skip-existing --manifest m.jsonl");
    cr_assert_str_eq(scratch_read("2.json"), "mine");
    cr_assert_str_eq(statuses(), "ok skipped ok\n");
    static const char *const PARTS[] = {
        "\"version\": \"", "\"seed\": \"2\"", "\"file\": \"2.json\"", "\"title\": \"",
        "\"rooms\": 5",    "\"loops\": ",     "\"entrances\": 1"};
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(run_ok("sed -n 2p m.jsonl").out, PARTS[i]);
}

Test(batch, where_and_take_keep_the_first_that_qualify) {
    run_ok(
        "rollmap cluster --seeds 1..30 --manifest all -o all-{seed}.dot; rm all-*; "
        "grep '\"loops\": [3-9]' all | head -4 | sed 's/.*\"seed\": \"\\([0-9]*\\)\".*/\\1.dot/' >wanted; "
        "rollmap cluster --seeds 1..99999999999 --where 'loops>=3' --take 4 --jobs 3 -o {seed}.dot --manifest m.jsonl; "
        "ls *.dot | sort -n | diff - wanted");
    cr_assert_str_eq(run_ok("wc -l <wanted").out, "4\n");
    assert_contains(statuses(), "filtered");
}

Test(batch, bad_usage_is_refused_before_anything_is_made) {
    static const char *const CASES[][2] = {
        {"--seeds 1..3 -o a.png", "put {seed} in it"},
        {"--seeds 3..1", "--seeds"},
        {"--seeds 1..3 --seed 2", "give one of them"},
        {"--seeds 1..3 --where 'lops>2'", "loops"},
        {"--seeds 1..3 --contact 4", "4x3"},
        {"--seeds 1..3 --theme castel", "castle"},
        {"--seeds '1 2 3'", "1..100,250"},
        {"--seeds 1..3 -o {seed}-{sed}.dot", "{sed} means nothing"},
        {"--take 3", "needs --seeds"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *script = g_strconcat("rollmap cluster ", CASES[i][0], NULL);
        Run result = run(script);
        cr_assert_eq(result.status, 2, "%s: %s", script, result.err);
        assert_contains(result.err, CASES[i][1]);
        cr_assert_str_eq(files(), "\n", "%s left a file", script);
    }
}

Test(batch, an_interrupt_leaves_only_whole_files) {
    // A shell's background job ignores SIGINT, so the signal comes from one instead.
    Run result = run(
        "(until [ -e 2.png ]; do kill -0 $$; sleep 0.02; done; kill -INT $$) & "
        "exec rollmap five-room --seeds 1..100000 --quiet -o {seed}.png -o all.pdf --manifest m");
    cr_assert_neq(result.status, 0);
    cr_assert_str_eq(run("ls -A | grep -v '^[0-9]*[.]png$'").out, "");
    run_ok("for f in *.png; do tail -c 8 $f | grep -q IEND; done");
}

Test(batch, sample_sheets_caption_each_map_with_its_seed) {
    run_ok(
        "rollmap five-room --seeds 101..107 --contact 3x2 -o s.pdf -o s.svg -o s.png; qpdf --check s.pdf; xmllint --noout s-*.svg");
    cr_assert_str_eq(files(), "s-1.png s-1.svg s-2.png s-2.svg s.pdf\n");
    cr_assert_str_eq(run_ok("echo $(pdftotext -l 1 s.pdf - | grep -o '10[0-9]' | sort -u)").out,
                     "101 102 103 104 105 106\n");
    assert_contains(run_ok("pdftotext -f 2 s.pdf -").out, "rollmap five-room --seed 107");
}

Test(batch, a_booklet_has_contents_bookmarks_and_one_orientation) {
    run_ok(
        "rollmap tunnels --seeds 1..5 --book-title Below -o b.pdf --manifest m.jsonl; qpdf --check b.pdf");
    cr_assert_str_eq(
        run_ok("pdfinfo -l 99 b.pdf | sed -n 's/^Page .* size://p' | sort -u | wc -l").out, "1\n");
    const char *contents = run_ok("pdftotext -layout -l 1 b.pdf -").out;
    const char *bookmarks = run_ok("qpdf --json --json-key=outlines b.pdf").out;
    g_auto(GStrv) titles =
        g_strsplit(run_ok("sed 's/.*\"title\": \"\\([^\"]*\\)\".*/\\1/' m.jsonl").out, "\n", -1);
    assert_contains(contents, "Below");
    cr_assert_eq(g_strv_length(titles), 6);
    for (int i = 0; i < 5; i++) {
        assert_contains(bookmarks, titles[i]);
        assert_contains(contents, titles[i]);
        int page = (int)g_ascii_strtoll(strstr(contents, titles[i]) + strlen(titles[i]), NULL, 10);
        g_autofree char *script = g_strdup_printf("pdftotext -f %d -l %d b.pdf -", page, page);
        cr_assert_gt(page, 1);
        assert_contains(run_ok(script).out, titles[i]);
    }
}

Test(batch, the_documented_parallel_command_gives_the_same_files) {
    run_ok(
        "mkdir maps; export HOME=$PWD; "
        "grep '^    .*| parallel ' $ROOT/docs/batches.md | sed 's/1 1000 10000/1 3 6/; s/999/2/; s/-S [^ ]*/-S :/' >command; "
        "sh command; mv maps theirs; mkdir maps; rollmap loops --seeds 1..6 -o maps/{seed}.svg; diff -r maps theirs");
}

Test(batch, a_manifest_replaces_neither_an_output_nor_other_work) {
    scratch_write("notes.md", "mine");
    cr_assert_eq(run("rollmap five-room --seeds 1..2 -o {seed}.dot --manifest notes.md").status, 2);
    cr_assert_str_eq(scratch_read("notes.md"), "mine");
    Run result = run("rollmap five-room --seeds 1..2 -o {seed}.json --manifest 2.json");
    cr_assert_eq(result.status, 1);
    assert_contains(result.err, "2.json is the manifest too");
    run_ok("rollmap five-room --seeds 1..2 -o {seed}.dot --manifest 2.json");
}

Test(batch, it_makes_its_folders_and_numbers_sheets_to_sort) {
    run_ok(
        "rollmap five-room --seeds 1..10, --contact 1x1 -o a/b/{seed}.dot -o c/s.svg; ls a/b/10.dot c/s-01.svg c/s-10.svg");
}

Test(batch, booklets_of_one_batch_hold_the_same_maps) {
    run_ok(
        "cp $ROOT/samples/undercroft.yaml a.yaml; cp a.yaml b.yaml; rollmap five-room -o c.json; "
        "rollmap render a.yaml c.json b.yaml --jobs 1 -o one.pdf -o two.pdf; cmp one.pdf two.pdf; rollmap loops --seeds 5 --book-title One -o x.pdf");
}

// This seed has a line that only just fits, and threads that start together once broke it apart.
Test(batch, threads_that_start_together_set_text_alike) {
    run_ok(
        "rollmap cluster --seed 2 -o alone.svg; for i in $(seq 12); do rollmap cluster --seeds 1..4 --jobs 4 --quiet -o {seed}.svg; cmp alone.svg 2.svg; done");
}
