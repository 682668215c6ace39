#include "sheet/compose.h"
#include "support/maps.h"
#include "support/shell.h"

TestSuite(legend, .init = scratch_open, .fini = scratch_close);

// The names of its symbols, in order and parted by spaces. The caller frees it.
static char *legend_of(rollmap *rm, const char *file) {
    g_autoptr(Map) map = read_map(rm, file);
    SheetOptions options = {.phrases = workspace_phrases(rm, NULL)};
    cr_assert(workspace_setter(rm, &options.setter, NULL));
    g_autoptr(Sheet) sheet = sheet_new(map, &options);
    GString *names = g_string_new(NULL);
    FOR_EACH (const LegendSample, sample, sheet->legend)
        g_string_append_printf(names, "%s%s", names->len ? " " : "", symbol_name(sample->symbol));
    return g_string_free(names, FALSE);
}

static rollmap *workspace_with_style(const char *style) {
    scratch_write("style.yaml", style);
    g_autofree char *path = g_strchomp(g_strdup(run_ok("realpath style.yaml").out));
    return workspace("render style=%s", path);
}

Test(legend, it_has_what_is_drawn_and_needs_explaining) {
    static const struct {
        const char *room, *link, *drawn, *explained;
    } CASES[] = {
        {"", "a - b: open", "entrance", ""},
        {"", "a - b: door", "entrance door", ""},
        {"", "a - b: arch", "entrance arch", ""},
        {"", "a - b: locked", "entrance locked", "locked"},
        {"", "a - b: locked trapped", "entrance locked trapped", "locked trapped"},
        {"", "a - b: locked\n- a - c: door", "entrance door locked", "locked"},
        {"", "a - b: sealed", "entrance sealed", "sealed"},
        {"", "a - b: secret", "entrance secret", "secret"},
        {"", "a - b: secret arch", "entrance secret", "secret"},
        {"", "a - b: locked portcullis", "entrance locked portcullis", "locked portcullis"},
        {"", "b -> a: door", "entrance one-way", "one-way"},
        {"", "b -> a: drop", "entrance drop", "drop"},
        {"level: 2", "a - b: ladder", "entrance ladder", ""},
        {"level: 2", "a - b: secret ladder", "entrance hidden ladder", "hidden"},
        {"features: [altar, 3 barrel]", "a - b: open", "entrance altar barrel", "altar"},
        {"features: [table, bed]", "a - b: open", "entrance table bed", ""},
        {"features: [trap]", "a - b: open", "entrance trap", "trap"},
    };
    g_autoptr(rollmap) usual = workspace("render");
    g_autoptr(rollmap) thorough = workspace_with_style("obvious: []");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *graph = g_strdup_printf(
            "rooms:\n  a: {size: 6x6, %s}\n  b: {size: 4x4}\nlinks:\n- outside - b: open\n- %s\n",
            CASES[i].room, CASES[i].link);
        g_autofree char *drawn = legend_of(thorough, graph);
        g_autofree char *explained = legend_of(usual, graph);
        cr_expect_str_eq(drawn, CASES[i].drawn, "'%s' for %s", drawn, CASES[i].link);
        cr_expect_str_eq(explained, CASES[i].explained, "'%s' for %s", explained, CASES[i].link);
    }
}

Test(legend, it_never_names_an_object_or_the_symbol_that_stands_in_for_one) {
    static const struct {
        const char *features, *as_symbols, *as_objects;
    } CASES[] = {{"piano, stain", "entrance", "entrance"},
                 {"hidden piano", "entrance hidden", "entrance hidden"},
                 {"crate, altar, statue", "entrance statue altar crate", "entrance"},
                 {"trap, well", "entrance trap well", "entrance trap"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *graph =
            g_strdup_printf("props:\n  piano: {size: 1x0.5, solids: [box 1 0.5]}\n"
                            "  stain: {size: 1, solids: [oval 1 1 top 0.01]}\n"
                            "rooms:\n  a: {size: 6x6, features: [%s]}\n"
                            "links:\n- outside - a: open\n",
                            CASES[i].features);
        g_autoptr(rollmap) symbols = workspace_with_style("obvious: []");
        g_autofree char *as_symbols = legend_of(symbols, graph);
        g_autoptr(rollmap) objects = workspace_with_style("extend: ink\nobvious: []");
        g_autofree char *as_objects = legend_of(objects, graph);
        cr_expect_str_eq(as_symbols, CASES[i].as_symbols, "%s", as_symbols);
        cr_expect_str_eq(as_objects, CASES[i].as_objects, "%s", as_objects);
    }
}

Test(legend, a_style_inherits_what_is_obvious_or_replaces_it) {
    static const char *const CASES[][2] = {
        {"weights: {wall: 0.2}", "locked secret drop"},
        {"obvious: []", "entrance double-door locked secret drop ladder barrel"},
        {"obvious: [secret, ladder]", "entrance double-door locked drop barrel"}};
    g_autofree char *file = fixture("mill.json");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = workspace_with_style(CASES[i][0]);
        g_autofree char *legend = legend_of(rm, file);
        cr_assert_str_eq(legend, CASES[i][1]);
    }
}

Test(legend, an_unknown_symbol_in_a_style_is_refused_with_its_line) {
    scratch_write("style.yaml", "obvious:\n- door\n- tabel\n");
    Run refused = run("rollmap five-room --style style.yaml -o a.svg");
    assert_contains(refused.err, "style.yaml:3");
    assert_contains(refused.err, "'table'");
}
