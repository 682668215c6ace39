#include "support/maps.h"
#include "support/shell.h"

TestSuite(backup, .init = scratch_open, .fini = scratch_close);

// Each case runs in a folder of its own, with a typed graph and a quick way to roll.
#define IN_NEW_FOLDER                                                                              \
    "cd $(mktemp -d ./XXXXXX); printf '# Mine.\\nlinks: [hall - crypt]\\n' >g.yaml; "              \
    "roll() { rollmap five-room --quiet \"$@\"; }; draw() { rollmap render --quiet \"$@\"; }; "

typedef struct {
    const char *before, *command, *stem, *extension;
} Loss;

static void assert_backed_up(const Loss *losses, int count) {
    for (const Loss *loss = losses; loss < losses + count; loss++) {
        g_autofree char *script = g_strdup_printf(
            IN_NEW_FOLDER
            "%s; file=%s.%s; backup=%s.backup-1.%s; cp $file older; %s 2>said; "
            "cmp older $backup; test -s $file; grep -F \"kept the older $file as $backup\" said",
            loss->before, loss->stem, loss->extension, loss->stem, loss->extension, loss->command);
        run_ok(script);
    }
}

Test(backup, keeps_an_edited_map) {
    static const Loss LOSSES[] = {
        {"roll --seed 1; draw five-room-1.png --note 1=MINE", "roll --seed 1", "five-room-1",
         "png"},
        {"roll -o gm.json -o gm.png; draw gm.png --name 1=MINE", "draw gm.json", "gm", "png"},
        {"roll -o a.json; draw a.json --note 1=A -o b.svg", "draw a.json --note 1=B -o b.svg", "b",
         "svg"},
        {"roll -o a.json; draw a.json --note 1=MINE -o a.pdf", "draw a.json -o a.pdf", "a", "pdf"},
        {"roll -o a.json; draw a.json --reroll 1 -o a.md", "draw a.json -o a.md", "a", "md"},
        {"roll -o a.svg; draw a.svg --title MINE -o a.svg",
         "draw a.svg --view player --force -o a.svg", "a", "svg"},
        {"roll -o 2.json; draw 2.json --note 1=MINE -o 2.json", "roll --seeds 1..3 -o {seed}.json",
         "2", "json"},
        {"roll -o a.json; sed -i 's/\"title\": \"/&MINE/' a.json", "roll -o a.json", "a", "json"},
        {"roll -o a.json; sed -i '1a \"mine\": 1,' a.json", "draw a.json -o a.json", "a", "json"},
        {"cp $ROOT/tests/fixtures/mill.json a.json", "roll -o a.json", "a", "json"},
    };
    assert_backed_up(LOSSES, COUNT_OF(LOSSES));
}

Test(backup, keeps_a_file_that_was_changed_by_hand) {
    static const Loss LOSSES[] = {
        {"roll --seed 1 -o a.md; echo MINE >>a.md", "roll --seed 1 -o a.md", "a", "md"},
        {"roll -o a.html; sed -i 's/<main>/&MINE/' a.html", "draw a.html -o a.html", "a", "html"},
        {"roll -o a.svg; sed -i 's/<defs>/<text>MINE<\\/text>&/' a.svg", "roll -o a.svg", "a",
         "svg"},
        {"roll -o a.yaml; echo '# MINE' >>a.yaml", "roll -o a.yaml", "a", "yaml"},
        {"rollmap npc -o a.txt; echo MINE >>a.txt", "rollmap npc -o a.txt", "a", "txt"},
    };
    assert_backed_up(LOSSES, COUNT_OF(LOSSES));
}

Test(backup, keeps_an_unrelated_file) {
    static const Loss LOSSES[] = {
        {"draw g.yaml -o g.json", "draw g.json -o g.yaml", "g", "yaml"},
        {"echo photograph >g.png", "draw g.yaml", "g", "png"},
        {"roll -o g.png", "draw g.yaml", "g", "png"},
        {"roll -o g.pdf", "draw g.yaml --paper a4", "g", "pdf"},
        {"draw g.yaml -o a.svg; rm g.yaml", "roll -o a.svg", "a", "svg"},
        {"rollmap explore g.yaml --save a.json </dev/null", "roll -o a.json", "a", "json"},
        {"echo MINE >a.svg", "rollmap explore g.yaml -o a.svg </dev/null", "a", "svg"},
        {"echo MINE >a-map.svg", "roll -o a.md", "a-map", "svg"},
        {"echo MINE >a.md", "roll -o a.md --force", "a", "md"},
        {"mkdir in; echo MINE >in/a.pdf", "roll --seeds 1..2 -o in/a.pdf", "in/a", "pdf"},
        {"echo MINE >m.txt", "roll --seeds 1 -o a.dot --manifest m.txt --force", "m", "txt"},
    };
    assert_backed_up(LOSSES, COUNT_OF(LOSSES));
}

Test(backup, scripts_pile_up_none) {
    static const char *const SCRIPTS[] = {
        "for seed in 1 1 2; do for format in png jpg svg pdf json yaml md html dot uvtt url; do roll --seed $seed -o a.$format; done; rollmap npc -o cast.json; done",
        "for style in ink blue; do roll --seed 1 --style $style; roll --seed 1 --view both --style $style; done",
        "for seeds in 1..2 1..3; do roll --seeds $seeds --title $seeds -o {seed}.svg -o all.pdf --manifest m; done",
        "draw g.yaml; draw g.yaml -o a.json -o a.md; echo 'title: New' >>g.yaml; draw g.yaml; draw g.yaml -o a.json -o a.md",
        "roll -o a.json -o a.svg -o a.pdf; for note in A B; do draw a.json --note 1=$note -o a.json -o a.svg -o a.pdf; done",
        "roll -o a.json; draw a.json --note 1=A -o a.json; draw a.json; draw a.json --style ink; draw a.png --note 1=B",
        "cp $ROOT/tests/fixtures/mill.json a.json; draw a.json --title New -o a.json",
        "for seed in 1 2; do roll --seed $seed -o a.json; draw a.json; done",
        "roll -o a.json -o a.png; sed -i 's/\"title\": \"/&MINE/' a.json; draw a.json",
        "roll -o a.json; cp a.json b.json; roll -o b.json",
        "roll --seed 1 -o a.svg; cp a.svg b.svg; roll --seed 1 -o b.svg; touch c.svg; roll -o c.svg",
        "for run in 1 2; do echo 1 1 | rollmap explore g.yaml --save game.json -o seen.svg; done",
    };
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        g_autofree char *script =
            g_strconcat(IN_NEW_FOLDER, SCRIPTS[i], "; ! ls | grep backup", NULL);
        run_ok(script);
    }
}

Test(backup, replaces_no_earlier_backup) {
    run_ok("for text in one two; do echo $text >a.dot; rollmap five-room -o a.dot; done");
    cr_assert_str_eq(scratch_read("a.backup-1.dot"), "one\n");
    cr_assert_str_eq(scratch_read("a.backup-2.dot"), "two\n");
}

// The second name is too long to take a backup's suffix.
Test(backup, a_run_that_fails_puts_older_files_back) {
    Run result = run("long=$(printf %0250d 0).dot; echo one >a.dot; echo two >$long; "
                     "rollmap five-room -o a.dot -o $long");
    cr_assert_eq(result.status, 1);
    cr_assert_str_eq(run_ok("cat a.dot 0*; ls -A | wc -l").out, "one\ntwo\n2\n");
}

Test(backup, what_an_input_extends_is_an_input) {
    static const char *const KINDS[][2] = {{"theme", "castle"}, {"style", "ink"}, {"lang", "de"}};
    static const char *const OUTPUTS[] = {"-o in/1.yaml", "--seeds 1 -o in/{seed}.yaml",
                                          "--seeds 1 -o a.dot --manifest in/1.yaml"};
    run_ok(
        "mkdir in; echo 'extend: in/middle.yaml' >top.yaml; echo 'extend: 1.yaml' >in/middle.yaml");
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        g_autofree char *base = g_strconcat("extend: ", KINDS[i][1], NULL);
        scratch_write("in/1.yaml", base);
        for (int j = 0; j < COUNT_OF(OUTPUTS); j++) {
            g_autofree char *script =
                g_strdup_printf("rollmap cluster --%s top.yaml %s", KINDS[i][0], OUTPUTS[j]);
            Run result = run(script);
            cr_assert_eq(result.status, 2, "%s: %s", script, result.err);
            assert_contains(result.err, "in/1.yaml is an input");
            cr_assert_str_eq(scratch_read("in/1.yaml"), base);
        }
    }
}
