// What a user's theme can do with an adventure.
#include "support/houses.h"

#include <string.h>

static GString *key_of(const char *line, const char *theme, int seed) {
    g_autoptr(rollmap) rm = with_file(workspace("%s theme=own.yaml", line), "own.yaml", theme);
    g_autoptr(Map) map = roll_map(rm, seed);
    return write_map(rm, map, "md");
}

static const char ONE_ROOM[] =
    "extend: dungeon\ndungeon:\n  stock: {}\n  sections: {built: none, cave: none, flooded: none, tomb: none,\n    own: {rooms: [{name: Den, text: <den>}]}}\n";

Test(adventure_theme, a_fact_is_the_same_in_rooms_and_in_the_plot) {
    g_autofree char *theme = g_strconcat(
        ONE_ROOM,
        "facts: {king: Karl<1d1000>}\ntables: {den: <king> slept here}\nadventure:\n  plots: [{title: Hall of <king>, foe: <king>, premise: <Foe> woke, hook: Go}]\n",
        NULL);
    for (int seed = 1; seed <= 3; seed++) {
        g_autoptr(GString) key = key_of("loops rooms=6", theme, seed);
        g_autofree char *king = g_strndup(key->str + strlen("# Hall of "),
                                          strcspn(key->str, "\n") - strlen("# Hall of "));
        g_autofree char *other = g_strdup_printf("(?!%s\\b)Karl", king);
        cr_expect(strstr(key->str, " slept here") && strstr(key->str, " woke."), "%s", key->str);
        cr_expect_not(g_regex_match_simple(other, key->str, 0, 0), "%s", key->str);
    }
}

Test(adventure_theme, counts_agree_and_entries_keep_to_their_depths) {
    g_autofree char *theme = g_strconcat(
        ONE_ROOM,
        "adventure: none\ntables:\n  den: [{text: \"<1d1 rat|rats> at <depth>\", depth: 1}, {text: \"<1d1+1 rat|rats> at <depth>\", depth: 2+}]\n",
        NULL);
    g_autoptr(GString) key = key_of("loops rooms=12 levels=3", theme, 1);
    assert_contains(key->str, "1 rat at 1.");
    assert_contains(key->str, "2 rats at 3.");
    cr_expect(!strstr(key->str, "rats at 1") && !strstr(key->str, "rat at 2") &&
                  !strstr(key->str, "Premise"),
              "%s", key->str);
}

Test(adventure_theme, own_texts_tables_and_stat_lines_are_printed) {
    g_autofree char *theme = g_strconcat(
        ONE_ROOM,
        "tables: {den: Two wolves doze, loot: [a peg, a nail]}\nadventure:\n  before: {Read first: It rains}\n  after: {Afterwards: It clears over room <foe.number>}\n  printed: {Pockets: {rows: 2, text: <loot>}}\n  stats: {wolf|wolves: HD 2, wol: HD 9}\n",
        NULL);
    g_autoptr(GString) key = key_of("loops rooms=6", theme, 2);
    cr_expect(
        g_regex_match_simple(
            "Read first\\.\\*\\* It rains\\..*\\*\\*1\\. .*Pockets \\(d2\\).*1\\. A (peg|nail).*2\\. A (peg|nail).*Afterwards\\.\\*\\* It clears over room \\d.*Wolf\\.\\*\\* HD 2",
            key->str, G_REGEX_DOTALL, 0),
        "%s", key->str);
    cr_expect_null(strstr(key->str, "HD 9"));
}

Test(adventure_theme, a_theme_with_its_own_title_inherits_no_plot) {
    g_autoptr(GString) titled =
        key_of("five-room", "extend: tomb\ntables: {title: My barrow}\n", 1);
    cr_expect(g_str_has_prefix(titled->str, "# My barrow\n") && !strstr(titled->str, "Premise"));
    g_autoptr(GString) plain = key_of("five-room", "extend: tomb\nname: Barrow\n", 1);
    assert_contains(plain->str, "Premise");
}

Test(adventure_theme, a_grim_table_is_used_only_in_that_tone) {
    g_autofree char *theme =
        g_strconcat(ONE_ROOM, "tables: {den: Sunny}\ngrim: {tables: {den: Bleak}}\n", NULL);
    g_autoptr(GString) light = key_of("loops rooms=5", theme, 1);
    g_autoptr(GString) grim = key_of("loops rooms=5 tone=grim", theme, 1);
    cr_expect(strstr(light->str, "Sunny.") && !strstr(light->str, "Bleak."));
    cr_expect(strstr(grim->str, "Bleak.") && !strstr(grim->str, "Sunny."));
}

Test(adventure_theme, slips_are_refused_at_their_line) {
    static const char *const CASES[][2] = {
        {"adventure: {plots: [{title: A, foe: B, hook: C}]}",
         "own.yaml:2:21: this needs 'premise'"},
        {"adventure: {tables: {sign: [<foe.rom>]}}", "did you mean 'foe.room'"},
        {"tables: {a: [{text: b, depth: deep}]}", "a depth is from 1 to 99"},
        {"tables: {a: [{text: b, depth: 100}]}", "a depth is from 1 to 99"},
        {"tables: {a: [{text: b, hazard: [c, d]}]}", "a hazard is a list of three"},
        {"tables: {a: <few rat|rats>}", "unknown table 'few'"},
        {"adventure: {printed: {A: {rows: 101, text: b}}}", "100"},
        {"include: tomb-adventur", "did you mean 'tomb-adventure'"},
        {"adventure: {tables: {a: [<b>]}, plots: [{title: <a>, b: [<a>], foe: B, premise: C, hook: D}]}",
         "grows past the limit"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *theme = g_strconcat("extend: dungeon\n", CASES[i][0], "\n", NULL);
        g_autoptr(rollmap) rm = with_file(workspace("five-room theme=own.yaml"), "own.yaml", theme);
        assert_contains(roll_error(rm, ROLLMAP_BAD_INPUT), CASES[i][1]);
    }
    g_autoptr(rollmap) rm = workspace("loops tone=grin");
    assert_contains(roll_error(rm, ROLLMAP_BAD_USAGE), "did you mean 'grim'");
}
