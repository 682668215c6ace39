#include "describe/headings.h"
#include "describe/key.h"
#include "support/maps.h"

// Secrets are shown in brackets.
static char *key_text(rollmap *rm, const Map *map) {
    g_autoptr(GArray) entries = describe_key(map, 0, workspace_phrases(rm, NULL));
    GString *text = g_string_new(NULL);
    FOR_EACH (const KeyEntry, entry, entries) {
        g_string_append_printf(text, "%d %s:", entry->number, entry->name);
        FOR_EACH (const KeySentence, sentence, entry->sentences)
            g_string_append_printf(text, sentence->secret ? " (%s)" : " %s", sentence->text);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

Test(key, takes_directions_and_numbers_from_the_map) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autofree char *file = fixture("mill.json");
    g_autoptr(Map) map = read_map(rm, file);
    g_autofree char *key = key_text(rm, map);
    cr_assert_str_eq(
        key,
        "1 Milling floor: The way in, from the north. The stones still turn. (One sack is full of sand.) "
        "The west wall opens on a sheer drop. (A secret door leads east to 3.) "
        "The door at the far end of the passage south to 2 is locked. (Its key is in room 3.)\n"
        "2 Store: A ladder leads down to room 4.\n"
        "3 Room: (A secret door leads west to 1.) (The key to the locked way from 1 to 2 is here.)\n"
        "4 Mill race: A ladder leads up to room 2.\n");
    g_autofree char *subtitle = describe_subtitle(map->graph, workspace_phrases(rm, NULL));
    cr_assert_str_eq(subtitle, "Four rooms\u2002·\u2002two levels\u2002·\u2002one way in");
}

Test(key, leaves_no_blank_or_code_in_any_castle) {
    g_autoptr(rollmap) rm = workspace("cluster rooms=14 levels=2");
    for (int seed = 1; seed <= 60; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autofree char *key = key_text(rm, map);
        cr_assert_not(g_regex_match_simple("[{}<>]|  | [.,]|\\.\\.|[^.)”\\n]$|\\b[Aa] [aeio]", key,
                                           G_REGEX_MULTILINE, 0),
                      "seed %d:\n%s", seed, key);
    }
}

Test(key, every_symbol_has_a_name) {
    g_autoptr(rollmap) rm = workspace("render");
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        cr_assert_not_null(phrase(workspace_phrases(rm, NULL), "symbols.%s", symbol_name(symbol)),
                           "%s", symbol_name(symbol));
}

Test(key, braces_in_a_users_text_are_not_blanks) {
    g_autofree char *text = phrase_fill("{a} and {b} {c", BLANKS({"a", "{b}"}, {"b", "two"}));
    cr_assert_str_eq(text, "{b} and two {c");
}

Test(key, flights_and_entrances_tell_their_traps_and_keys_and_units_convert_whole) {
    g_autoptr(rollmap) rm = workspace("render seed=1 units=m");
    g_autoptr(Map) map = read_map(
        rm,
        "rooms: {a: {note: 'It is 10 by 20 ft, 10-20 ft high and twenty-five feet deep.'}, c: {level: 2}}\n"
        "links: [outside - a, a - b: secret portcullis, {from: a, to: c, kind: stairs, trap: a 10 ft pit, key: b}, {from: outside, to: b, key: a}]");
    g_autoptr(GString) key = write_map(rm, map, "md");
    assert_contains(key->str, "It is 3 by 6 m, 3-6 m high and twenty-five feet deep.");
    assert_contains(key->str,
                    "That way is locked. That way hides a 3 m pit.* *Its key is in room 2.*");
    assert_contains(key->str, "The key to the locked way out of 2 is here.");
    cr_assert_null(strstr(key->str, "portcullis bars"));
}

Test(key, a_room_behind_a_lock_comes_after_the_one_with_its_key) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map =
        read_map(rm, "links: [outside - a, {from: a, to: hoard, key: c}, a - b - c]");
    cr_assert_eq(space_at(map->graph, space_named(map->graph, "c"))->identity.number, 3);
    cr_assert_eq(space_at(map->graph, space_named(map->graph, "hoard"))->identity.number, 4);
}
