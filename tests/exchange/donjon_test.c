// What real files of donjon hold, in small maps that are typed here.
#include "draw/outline/outline.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(donjon, .init = scratch_open, .fini = scratch_close);

// A digit is a cell of that room, '+' corridor, 'D' a door, 'S' a secret one, and a small letter a
// corridor's label. `rest` is the file's other keys.
static char *donjon_file(const char *picture, const char *rest) {
    enum { ROOM = 2, CORRIDOR = 4, DOOR = 0x20000, SECRET = 0x100000 };
    GString *text = g_string_new(
        "{\"cell_bit\": {\"room\": 2, \"corridor\": 4, \"room_id\": 65472, \"door\": 131072, \"secret\": 1048576, \"label\": 4278190080}, \"cells\": [[");
    for (const char *c = picture; *c; c++) {
        int bits = g_ascii_isdigit(*c)   ? ROOM | (*c - '0') * 64
                   : g_ascii_islower(*c) ? CORRIDOR | *c << 24
                   : *c == '.'           ? 0
                               : CORRIDOR | (*c == 'D' ? DOOR : 0) | (*c == 'S' ? SECRET : 0);
        if (*c == '/')
            g_string_append(text, "0], [");
        else
            g_string_append_printf(text, "%d, ", bits);
    }
    g_string_append_printf(text, "0]], %s}", rest);
    return g_string_free(text, FALSE);
}

static Map *read_donjon(rollmap *rm, const char *picture, const char *rest) {
    g_autofree char *text = donjon_file(picture, rest);
    return read_map(rm, text);
}

#define TWO_ROOMS(column)                                                                              \
    "\"rooms\": [null, {\"id\": 1, \"row\": 0, \"col\": 0}, {\"id\": 2, \"row\": 0, \"col\": " #column \
    "}]"

Test(donjon, a_round_room_with_doors_at_a_corner_stays_round) {
    static const char *const PICTURES[] = {"......./D11111./.11111./.11111./.11111./.11111.",
                                           ".D...../D11111./.11111./.11111./.11111./.11111.",
                                           "...D.../D11111./.11111./.11111./.11111./.11111."};
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(PICTURES); i++) {
        g_autoptr(Map) map = read_donjon(
            rm, PICTURES[i],
            "\"rooms\": [null, {\"id\": 1, \"row\": 1, \"col\": 1, \"shape\": \"circle\"}]");
        g_autoptr(GArray) rings = outline_level(map, 1, false);
        const Ring *ring = &AT(rings, Ring, 0);
        double area = 0;
        for (int j = 0; j < length_of(ring->corners); j++) {
            Vec from = AT(ring->corners, Corner, j).at;
            Vec to = AT(ring->corners, Corner, (j + 1) % length_of(ring->corners)).at;
            area += (from.x * to.y - to.x * from.y) / 2;
        }
        // The circle has 19.6 cells, and 21 with one square corner.
        cr_expect(area > 20 && area < 21.2, "%d: %g", i, area);
    }
}

Test(donjon, a_cavern_has_only_its_own_rooms_and_a_cave_edge) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map =
        read_donjon(rm, "11+++22++/11+++22++/11+++22++",
                    TWO_ROOMS(5) ", \"settings\": {\"dungeon_layout\": \"Cavernous\"}");
    cr_assert_eq(space_count(map->graph), 2);
    FOR_EACH (const Space, space, map->graph->spaces)
        cr_assert_eq(space->floor.shape, SHAPE_CAVE);
}

Test(donjon, corridor_features_and_wanderers_are_apart_and_secret) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_donjon(
        rm, "11+a+c+22/11.....22",
        TWO_ROOMS(
            7) ", \"details\": {\"floor\": \"Sand\"}, "
               "\"corridor_features\": {\"c\": {\"detail\": \"Wind\"}, \"a\": {\"detail\": \"A pit\"}}, \"wandering_monsters\": {\"2\": \"A mule\", \"1\": \"Ghouls\"}");
    g_autoptr(GString) saved = write_map(rm, map, "json");
    g_autoptr(Map) again = read_map(rm, saved->str);
    g_autoptr(GString) key = write_map(rm, again, "md");
    assert_contains(
        key->str,
        "**Notes.** Floor: Sand.\n\n**Corridor a.** *A pit.*\n\n**Corridor c.** *Wind.*\n\n**Wandering monsters (d2).**\n\n1. *Ghouls.*\n2. *A mule.*");
}

Test(donjon, a_corridor_letter_is_as_large_as_a_number) {
    g_autofree char *text = donjon_file("11+x+22/11...22", TWO_ROOMS(5));
    scratch_write("d.json", text);
    const char *boxes =
        run_ok(
            "rollmap render d.json --bare -o d.pdf && pdftotext -bbox d.pdf - | awk -F'\"' '/>(x|1)</ {printf \"%.0f\\n\", $8 - $4}' | uniq -c")
            .out;
    cr_assert(g_regex_match_simple("\\A *2 \\d+\\n\\z", boxes, 0, 0), "%s", boxes);
}

Test(donjon, a_battle_map_says_its_scale_and_offers_smaller_squares) {
    g_autofree char *text = donjon_file("11D+S22/11...22", TWO_ROOMS(5));
    scratch_write("d.json", text);
    Run large = run_ok("rollmap render d.json --square 1in -o d.pdf && pdftotext d.pdf -");
    assert_contains(large.out, "One square is 10");
    assert_contains(large.err, "--halve-squares");
    assert_contains(
        run_ok("rollmap render d.json --halve-squares --square 1in -o e.pdf && pdftotext e.pdf -")
            .out,
        "One square is 5");
}

Test(donjon, halved_squares_show_players_no_more) {
    int cells[2] = {0};
    for (int is_halved = 0; is_halved < 2; is_halved++) {
        g_autoptr(rollmap) rm =
            workspace("render view=player %s", is_halved ? "halve-squares" : "");
        g_autoptr(Map) map = read_donjon(rm, "11D++S22/11....22", TWO_ROOMS(6));
        g_autoptr(GString) text = write_map(rm, map, "json");
        g_autoptr(rollmap) plain = workspace("render");
        g_autoptr(Map) view = read_map(plain, text->str);
        FOR_EACH (const Space, space, view->graph->spaces)
            cells[is_halved] += space_cell_count(space);
    }
    cr_assert_eq(cells[0], 7);
    cr_assert_eq(cells[1], 4 * cells[0]);
}

Test(donjon, a_secret_door_between_two_doors_is_in_the_key) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_donjon(rm, "11D+S+D22/11.....22", TWO_ROOMS(7));
    g_autoptr(GString) key = write_map(rm, map, "md");
    assert_contains(key->str, "*A secret door lies further along the way east to 2.*");
    assert_contains(key->str, "*A secret door lies further along the way west to 1.*");
}

Test(donjon, codes_in_small_letters_give_the_same_map) {
    g_autofree char *capitals = fixture("imports/donjon.txt");
    g_autofree char *small = g_ascii_strdown(capitals, -1);
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) one = read_map(rm, capitals);
    g_autoptr(Map) other = read_map(rm, small);
    g_autoptr(GString) expected = write_map(rm, one, "json");
    g_autoptr(GString) found = write_map(rm, other, "json");
    cr_assert_str_eq(found->str, expected->str);
}
