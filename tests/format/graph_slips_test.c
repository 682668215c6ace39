#include "support/maps.h"

#include <string.h>

// All the warnings that a graph gives, one to a line.
static char *warnings_for(const char *text) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(rm, text);
    GString *all = g_string_new(NULL);
    for (const char *warning = NULL; (warning = rollmap_next_warning(rm));)
        g_string_append_printf(all, "%s\n", warning);
    return g_string_free(all, FALSE);
}

// Each case is a graph, the start of its warning, and a part of the mend.
static void assert_warnings(const char *const (*cases)[3], int count) {
    for (int i = 0; i < count; i++) {
        g_autofree char *warnings = warnings_for(cases[i][0]);
        cr_assert(strstr(warnings, cases[i][1]) && strstr(warnings, cases[i][2]), "%s gives: %s",
                  cases[i][0], warnings);
    }
}

Test(graph_slips, yes_or_no_in_place_of_a_text_is_warned_of) {
    static const char *const CASES[][3] = {
        {"rooms:\n  vault: {secret: yes}\n", "file:2:11: 'secret' takes a text", "secret door"},
        {"rooms:\n  vault:\n    Secret-Note: TRUE\n", "file:3:5: ", "hides nothing"},
        {"rooms:\n  vault: {size: 3, secret}\n", "file:2:20: ", "hides nothing"},
        {"rooms:\n  vault: {note: no}\n", "file:2:17: 'note' takes a text", "leave 'note' out"},
        {"rooms:\n  vault: {people: none}\n", "file:2:19: ", "leave 'people' out"},
        {"rooms:\n  vault: {people: 3 guards}\n", "file:2:19: this is one person", "--npcs"},
        {"links:\n  - {from: a, to: b, trap: no}\n", "file:2:28: this sets a trap",
         "leave 'trap' out"},
        {"links:\n  - {from: a, to: b, climbs: yes}\n", "file:2:30: 'climbs' turns only",
         "'level'"}};
    assert_warnings(CASES, COUNT_OF(CASES));
}

Test(graph_slips, a_slip_that_makes_a_room_is_warned_of) {
    static const char *const CASES[][3] = {
        {"links:\n  - hall - crypt\n    crypt - vault\n", "file:2:5: lines 2 to 3 read as one",
         "'- '"},
        {"links:\n  - hall - crypt\n    - well - vault\n", "file:2:5: lines 2 to 3", "same column"},
        {"links:\n  - hall - kitchen, pantry\n", "file:2:5: 'kitchen, pantry' becomes one",
         "each pair"},
        {"links:\n  - hall - kitchen/pantry\n", "file:2:5: ", "each pair"},
        {"links:\n  - hall - kitchen and pantry\n", "file:2:5: ", "two rooms with ' - '"},
        {"links:\n  - hall - crypt -vault\n", "file:2:5: 'crypt -vault'", "two rooms with ' - '"},
        {"links:\n  - a - crypt-vault\n  - crypt - vault\n", "file:2:5: 'crypt-vault'", "' - '"},
        {"links:\n  - hall <-- crypt\n", "file:2:5: 'hall <'", "' -> '"},
        {"links:\n  - hall - crypt locked door\n", "file:2:5: ", "'a - b: locked door'"},
        {"links:\n  - hall - secret door - vault\n", "file:2:5: ", "'a - b: secret door'"},
        {"links:\n  - outisde - hall\n", "file:2:5: ", "did you mean 'outside'?"},
        {"links:\n  - hall - crypt\n  - cyrpt - hall\n", "file:3:5: ", "did you mean 'crypt'?"},
        {"rooms: hall, crypt\n", "file:1:8: 'hall, crypt' becomes one room", "a line"},
        {"rooms:\n  - hall\n    crypt\n", "file:2:5: 'hall crypt' becomes one room", "a line"},
        {"rooms:\n  - hall - crypt\n", "file:2:5: ", "under 'links'"},
        {"rooms:\n  hall:\n  size: 5\n", "file:3:3: 'size' becomes a room", "indent it"}};
    assert_warnings(CASES, COUNT_OF(CASES));
}

Test(graph_slips, what_is_meant_gets_no_warning) {
    static const char *const GRAPHS[] = {
        "rooms: {a: {secret: 'yes', note: No way out, name: N}}",
        "rooms:\n  kitchen, old: Kitchen\nlinks:\n  - hall - kitchen, old\n",
        "links:\n  - \"hall - crypt -\n    vault\"\n",
        "links: [front door - hall - east-hall - secret passage - tower - tower stairs - bower]",
        "links: [north wing - south wing - hall of smoke and mirrors - cell1 - cell12 - gate]",
        "rooms: {a: {size: 9x7, features: [pillars, altar, barrels, 0 chests], people: [Ann]}}"};
    for (int i = 0; i < COUNT_OF(GRAPHS); i++) {
        g_autofree char *warnings = warnings_for(GRAPHS[i]);
        cr_assert_str_eq(warnings, "", "%s gives: %s", GRAPHS[i], warnings);
    }
}

Test(graph_slips, furniture_and_people_without_a_place_are_warned_of) {
    static const char *const CASES[][3] = {{"rooms:\n  a: {size: 3, features: [pillars]}\n",
                                            "file:2:27: 'pillar' is left out, as room 1 (A)",
                                            "larger 'size'"},
                                           {"rooms:\n  a: {size: 2, people: [B, C, D, E, F]}\n",
                                            "file:2:37: this person", "larger 'size'"}};
    assert_warnings(CASES, COUNT_OF(CASES));
    for (int seed = 1; seed <= 5; seed++) {
        g_autoptr(rollmap) rm = workspace("render seed=%d", seed);
        g_autoptr(Map) map = read_map(rm, "rooms:\n  a: {size: 3, features: [12 barrels]}\n");
        g_autofree char *count = g_strdup_printf("file:2:27: 'barrel' is left out %d times",
                                                 12 - length_of(map->features));
        assert_contains(rollmap_next_warning(rm), count);
        cr_assert_null(rollmap_next_warning(rm));
    }
}

Test(graph_slips, the_notes_and_people_of_a_passage_reach_the_key) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(
        rm, "rooms:\n  a: {kind: passage, text: Wet}\n  b: {kind: passage, secret: Loose}\n"
            "  c: {kind: passage, people: [Odile]}\nlinks: [a - b - c - d]\n");
    g_autoptr(GString) key = write_map(rm, map, "md");
    assert_contains(key->str, "Wet.");
    assert_contains(key->str, "Loose.");
    assert_contains(key->str, "Odile");
}
