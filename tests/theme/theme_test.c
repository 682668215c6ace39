#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(theme, .init = scratch_open, .fini = scratch_close);

static Map *roll_with(const char *theme, const char *dice, int seed) {
    g_autoptr(rollmap) rm = workspace("cluster strict no-adventure theme='%s' dice='%s'",
                                      scratch_write("theme.yaml", theme), dice);
    return roll_map(rm, seed);
}

static const char *note_of(const Map *map, int space, int index) {
    const GArray *notes = space_at(map->graph, space)->contents.notes;
    cr_assert_gt(length_of(notes), index);
    return AT(notes, Note, index).text;
}

static void assert_refused(const char *theme, const char *message) {
    g_autoptr(rollmap) rm =
        workspace("cluster theme='%s' dice=12", scratch_write("theme.yaml", theme));
    rollmap_map *map = NULL;
    cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_BAD_INPUT, "accepted: %s", theme);
    assert_contains(rollmap_error(rm), message);
}

Test(theme, extends_another_and_changes_only_what_it_names) {
    g_autoptr(Map) map = roll_with("name: Inn\nextend: castle\ncluster:\n  rooms: {1: Loft}\n"
                                   "  pairs:\n    4-1: <2d1+1> cats chase <prey>\n"
                                   "tables:\n  prey: [a <Kind> moth]\n  kind: [luna]\n",
                                   "12 36", 1);
    cr_assert_str_eq(space_at(map->graph, 0)->identity.name, "Loft");
    cr_assert_eq(space_at(map->graph, 0)->wish.furnishings->len, 0,
                 "the bedroom's bed is gone too");
    cr_assert_str_eq(space_at(map->graph, 1)->identity.name, "Kitchen");
    assert_contains(map->graph->title, "Inn");
    cr_assert_str_eq(map->graph->place, "an inn");
    g_autoptr(Map) touching = roll_with(scratch_read("theme.yaml"), "12 35", 1);
    cr_assert_str_eq(
        note_of(touching, 1, length_of(space_at(touching->graph, 1)->contents.notes) - 1),
        "3 cats chase a Luna moth.");
}

Test(theme, extends_a_file_beside_it) {
    scratch_write("base.yaml", "extend: castle\ncluster:\n  rooms: {1: Cell}\n");
    g_autoptr(Map) map = roll_with("extend: base.yaml\n", "12", 1);
    cr_assert_str_eq(space_at(map->graph, 0)->identity.name, "Cell");
}

Test(theme, an_entry_brings_its_secret_and_its_furniture) {
    g_autoptr(Map) map = roll_with(
        "extend: castle\ncluster:\n  rooms: {1: {name: Den, size: 5x5, text: a << b and <loot>}}\n"
        "tables:\n  loot: [{text: casks, secret: one is hollow, features: [2 barrels, hidden trapdoor]}]\n",
        "12", 1);
    cr_assert_str_eq(note_of(map, 0, 0), "A < b and casks.");
    cr_assert_str_eq(note_of(map, 0, 1), "One is hollow.");
    cr_assert(AT(space_at(map->graph, 0)->contents.notes, Note, 1).secret);
    int barrels = 0;
    int hidden = 0;
    FOR_EACH (const Feature, feature, map->features) {
        barrels += feature->kind == SYMBOL_BARREL;
        hidden += feature->kind == SYMBOL_TRAPDOOR && feature->secret;
    }
    cr_assert(barrels == 2 && hidden == 1);
}

Test(theme, a_table_deals_every_entry_before_any_twice) {
    for (int seed = 1; seed <= 10; seed++) {
        g_autoptr(Map) map = roll_with(
            "extend: castle\ncluster:\n  rooms: {1: {name: <n><n><n><n>}}\ntables:\n  n: [a, b, c, d]\n",
            "12", seed);
        const char *name = space_at(map->graph, 0)->identity.name;
        cr_assert(strchr(name, 'a') && strchr(name, 'b') && strchr(name, 'c') && strchr(name, 'd'),
                  "%s", name);
    }
}

Test(theme, castles_read_differently) {
    g_autoptr(rollmap) rm = workspace("cluster rooms=1");
    g_autoptr(GHashTable) titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int seed = 1; seed <= 100; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_hash_table_add(titles, g_strdup(map->graph->title));
    }
    cr_assert_geq(g_hash_table_size(titles), 90);
}

Test(theme, a_broken_one_is_refused_with_its_line) {
    static const char *const CASES[][2] = {
        {"extend: castel\n", ":1:9: unknown theme 'castel'; did you mean 'castle'?"},
        {"extend: theme.yaml\n", ":1:9: themes extend each other in a circle"},
        {"extend: castle\nclustre: {}\n", ":2:1: unknown key 'clustre'; did you mean 'cluster'?"},
        {"extend: castle\ncluster:\n  rooms: {7: Attic}\n", ":3:11: '7' is no face"},
        {"extend: castle\ncluster:\n  rooms:\n    1: {name: A, features: [bedd]}\n",
         ":4:29: unknown feature 'bedd'; did you mean 'bed'?"},
        {"extend: castle\ncluster:\n  rooms:\n    1: {name: A, size: 0x3}\n", ":4:24: a size is"},
        {"extend: castle\ncluster:\n  rooms:\n    1: {name: A, text: cold, dark}\n",
         "a comma ends the text"},
        {"extend: castle\ncluster:\n  pairs:\n    1-2: door\n    2-1: arch\n",
         ":5:5: 2-1 is the same pair as on line 4"},
        {"extend: castle\ncluster:\n  pairs:\n    1-2: {door: lokced door}\n",
         "did you mean 'locked'?"},
        {"extend: castle\ncluster:\n  pairs: {1-1: lockd door}\n", "did you mean 'locked'?"},
        {"extend: castle\ncluster:\n  edges: {1: windwo}\n", "did you mean 'window'?"},
        {"extend: castle\ntables:\n  a: [<tresure>]\n",
         ":3:7: unknown table 'tresure'; did you mean 'treasure'?"},
        {"extend: castle\ntables:\n  a: [<b>]\n  b: [x, <a>]\n",
         ":4:10: the table 'a' calls itself"},
        {"extend: castle\ntables:\n  a: [<1d0> rats]\n", ":3:7: cannot roll '1d0'"},
        {"extend: castle\ntables:\n  a: []\n", ":3:3: the table 'a' needs at least one entry"},
        {"extend: castle\ntables:\n  a:\n    - Trap: pit\n",
         ":4:7: text that holds ': ' must be in quotes"},
        {"cluster:\n  rooms: {1: Cell}\n", "lacks"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i][0], CASES[i][1]);
}

static char *chain_of_tables(int count, const char *calls) {
    GString *theme =
        g_string_new("extend: castle\ncluster:\n  rooms: {1: {name: A, text: <t1>}}\ntables:\n");
    for (int i = 1; i < count; i++) {
        g_string_append_printf(theme, "  t%d: ", i);
        for (const char *call = calls; *call; call++)
            g_string_append_printf(theme, "<t%d>", i + 1);
        g_string_append_c(theme, '\n');
    }
    g_string_append_printf(theme, "  t%d: end\n", count);
    return g_string_free(theme, FALSE);
}

Test(theme, nesting_and_growth_have_limits) {
    g_autofree char *deepest = chain_of_tables(32, ".");
    g_autofree char *too_deep = chain_of_tables(33, ".");
    g_autofree char *doubling = chain_of_tables(32, "..");
    g_autoptr(Map) map = roll_with(deepest, "12", 1);
    cr_assert_str_eq(note_of(map, 0, 0), "End.");
    assert_refused(too_deep, "limit of 32");
    assert_refused(doubling, "grows past the limit");
}

Test(theme, yes_or_no_in_place_of_a_text_is_warned_of) {
    scratch_write("t.yaml",
                  "extend: castle\ncluster:\n  rooms:\n    1: {name: Vault, secret: yes}\n");
    assert_contains(run_ok("rollmap cluster --theme t.yaml -o t.json").err,
                    "t.yaml:4:22: 'secret' takes a text");
}
