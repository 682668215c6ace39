#include "support/maps.h"
#include "support/shell.h"

#include <jansson.h>
#include <string.h>

static char *mill_with(const char *old, const char *new) {
    g_autofree char *file = fixture("mill.json");
    GString *text = g_string_new(file);
    cr_assert_eq(g_string_replace(text, old, new, 1), 1, "the fixture lacks %s", old);
    return g_string_free(text, FALSE);
}

Test(map_json, a_saved_map_gives_the_same_file_and_pictures) {
    static const char *const LINES[] = {"cluster",
                                        "cluster levels=3 rooms=14 title='a \"b\" \\ 城'",
                                        "cluster strict dice='21 15 21 / 21 .. 21 / 21 21 21'"};
    static const char *const FORMATS[] = {"json", "svg", "png"};
    g_autoptr(rollmap) reader = workspace("render cell=20");
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s cell=20", LINES[i]);
        for (int seed = 1; seed <= 3; seed++) {
            g_autoptr(Map) made = roll_map(rm, seed);
            g_autoptr(GString) file = write_map(rm, made, "json");
            g_autoptr(Map) read = read_map(reader, file->str);
            cr_assert_null(rollmap_next_warning(reader));
            for (int format = 0; format < COUNT_OF(FORMATS); format++) {
                g_autoptr(GString) first = write_map(rm, made, FORMATS[format]);
                g_autoptr(GString) again = write_map(reader, read, FORMATS[format]);
                cr_assert(g_string_equal(first, again), "%s, seed %d: the %s differs", LINES[i],
                          seed, FORMATS[format]);
            }
        }
    }
}

Test(map_json, a_wrong_file_is_refused_at_the_spot) {
    static const char *const CASES[][3] = {
        {"\"version\": 1", "\"version\": 2", "file:3:14: this map is of version 2"},
        {"\"rollmap\"", "\"other\"", "file:2:13: this is not a map file"},
        {"\"title\":", "\"title\"", "file:4:"},
        {"\"barrel\"", "\"barel\"", "file:28:14: unknown kind 'barel'; did you mean 'barrel'?"},
        {"\"to\": \"store\"", "\"to\": \"stor\"",
         "file:16:40: unknown space 'stor'; did you mean 'store'?"},
        {"\"id\": \"store\"", "\"id\": \"floor\"", "file:9:12: the id 'floor' is used twice"},
        {"\"x\": 3, \"y\": 4", "\"x\": \"3\", \"y\": 4", "file:28:41: 'x' must be a whole number"},
        {"[4, 1, 2, 2]", "[4, 1, 2]", "file:10:71: expected [x, y, w, h]"},
        {"[4, 1, 2, 2]", "[4, 1, 2, 2], [5000, 0, 1, 1]", "limit of 4096 cells"},
        {"[4, 1, 2, 2]", "[3, 1, 3, 2]",
         "file:7:5: room 1 (Milling floor) overlaps room 3 at 3,1; move"},
        {"[4, 1, 2, 2]", "[4, 1, 2, 2], [9, 9, 1, 1]",
         "room 3 is in pieces; make the cell at 9,9 touch"},
        {"\"x\": 0, \"y\": 2", "\"x\": 9, \"y\": 2",
         "file:25:5: the drop at 9,2 west, near room 3, touches no floor; move"},
        {"\"x\": 0, \"y\": 2", "\"x\": 2, \"y\": 2",
         "in room 1 (Milling floor), is not in a wall; move"},
        {"\"x\": 0, \"y\": 2", "\"x\": 4, \"y\": 2",
         "between room 3 and room 1 (Milling floor), shares its edge"},
        {"\"width\": 2", "\"width\": 4", "wider than its wall"},
        {"\"kind\": \"drop\"", "\"kind\": \"arch\"", "needs a link"},
        {"\"to\": \"nook\"", "\"to\": \"store\"",
         "file:17:5: the door between room 1 (Milling floor) and room 2 (Store) is drawn into room 3; correct"},
        {"\"level\": 2, \"x\": 3", "\"level\": 2, \"x\": 2",
         "must be on the same cells of two levels"},
        {"\"to\": \"race\", \"kind\": \"ladder\"", "\"to\": \"race\", \"kind\": \"door\"",
         "joins two levels"},
        {"\"x\": 3, \"y\": 4", "\"x\": 1, \"y\": 4", "stands in a doorway"},
        {"\"x\": 3, \"y\": 4", "\"x\": 0, \"y\": 3, \"w\": 4",
         "furniture blocks a way through room 1 (Milling floor); move"},
        {"\"x\": 3, \"y\": 4", "\"x\": 3, \"y\": 9", "stands on another feature"},
        {"\"x\": 3, \"y\": 4", "\"x\": 3, \"y\": 5",
         "near room 1 (Milling floor), stands on no floor"},
        {"\"x\": 3, \"y\": 4", "\"x\": 3, \"y\": 4, \"w\": 2",
         "in room 1 (Milling floor), is not inside one space"},
        {"\"key\": \"nook\"", "\"key\": \"gone\"",
         "the key to the door between room 1 (Milling floor) and room 2 (Store) lies in 'gone'"},
    };
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *text = mill_with(CASES[i][0], CASES[i][1]);
        assert_contains(read_error(rm, text), CASES[i][2]);
    }
    assert_contains(read_error(rm, "{\"format\": \"rollmap\", \"spaces\": ["), "cut off");
}

static const char *error_without(rollmap *rm, const char *file, const char *list, int index) {
    json_auto_t *map = json_loads(file, 0, NULL);
    cr_assert_eq(json_array_remove(json_object_get(map, list), index), 0);
    char *text = json_dumps(map, JSON_INDENT(1));
    const char *message = read_error(rm, text);
    free(text);
    return message;
}

Test(map_json, what_was_deleted_is_told_by_its_rooms_with_the_mend) {
    static const struct {
        const char *list;
        int index;
        const char *message;
    } CASES[] = {
        {"openings", 0,
         "between the outside and room 1 (Milling floor) has no opening; put one back"},
        {"openings", 2, "has no opening into room 2 (Store); put one back, or remove this link"},
        {"features", 2, "has no opening or flight into room 4 (Mill race)"},
        {"links", 0, "a way from room 1 (Milling floor), whose link 'a' is not in 'links'; put"},
        {"links", 1, "a way between room 1 (Milling floor) and room 2 (Store), whose link 'b'"},
        {"links", 3, "a way between room 2 (Store) and room 4 (Mill race), whose link 'd'"},
        {"spaces", 1, "joins room 1 (Milling floor) to 'store', which is not in 'spaces'; put"},
        {"spaces", 4, "and room 2 (Store) opens on no floor; put its passage back"}};
    g_autoptr(rollmap) rm = workspace("render");
    g_autofree char *mill = fixture("mill.json");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(error_without(rm, mill, CASES[i].list, CASES[i].index), CASES[i].message);
}

Test(map_json, no_deleted_room_or_link_is_taken_for_a_slip_for_another) {
    g_autoptr(rollmap) rm = workspace("loops levels=2 rooms=12");
    g_autoptr(rollmap) reader = workspace("render");
    g_autoptr(Map) map = roll_map(rm, 1);
    g_autoptr(GString) file = write_map(rm, map, "json");
    int spaces = space_count(map->graph);
    for (int i = 0; i < spaces + link_count(map->graph); i++) {
        const char *message = i < spaces ? error_without(reader, file->str, "spaces", i)
                                         : error_without(reader, file->str, "links", i - spaces);
        cr_assert_null(strstr(message, "did you mean"), "%s", message);
        cr_assert(
            g_regex_match_simple("(room \\d+ \\(|passage 'junction).*; .*remove", message, 0, 0),
            "%s", message);
    }
}

Test(map_json, a_number_that_is_used_twice_is_kept_with_a_warning) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autofree char *text = mill_with("\"number\": 4", "\"number\": 2");
    g_autoptr(Map) map = read_map(rm, text);
    const char *warning = rollmap_next_warning(rm);
    assert_contains(warning,
                    "file:11:67: room 2 (Mill race) has the same number as room 2 (Store)");
    assert_contains(warning, "a free number, such as 4");
    g_autoptr(GString) key = write_map(rm, map, "md");
    assert_contains(key->str, "2. Store");
    assert_contains(key->str, "2. Mill race");
}

Test(map_json, a_key_from_a_later_version_is_left_out_with_a_warning) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autofree char *text = mill_with("\"title\":", "\"weather\": [1], \"title\":");
    g_autoptr(Map) map = read_map(rm, text);
    cr_assert_str_eq(map->graph->title, "The Old Mill");
    assert_contains(rollmap_next_warning(rm),
                    "file:4:14: this version does not know the key 'weather'");
}

// Changes the map in a.json with a line of Python, and returns the page that it then gives.
static const char *page_after(const char *change) {
    g_autofree char *program =
        g_strdup_printf("import json\nm = json.load(open('a.json'))\n%s\n"
                        "json.dump(m, open('b.json', 'w'), indent=3, sort_keys=True)\n",
                        change);
    scratch_write("change.py", program);
    return run_ok("python3 change.py; rm -f c.json; rollmap render b.json --quiet -o c.json\n"
                  "rollmap render c.json -o - --format html")
        .out;
}

Test(map_json, only_a_map_that_nobody_changed_shows_its_command, .init = scratch_open,
     .fini = scratch_close) {
    static const char *const HARMLESS[] = {"pass", "m['$schema'] = 'map.schema.json'",
                                           "m['spaces'][0]['level'] = 1.0"};
    static const char *const CHANGES[] = {
        "m['title'] = 'Mine'",       "m['spaces'][2]['name'] = 'Mine'",
        "m['features'].pop()",       "m['scale']['size'] = 10",
        "m['source']['seed'] = '2'", "del m['source']['checksum']"};
    run_ok("rollmap cluster --seed 1 --theme station --title '“É”\u00A0城' -o a.json");
    for (int i = 0; i < COUNT_OF(HARMLESS); i++)
        assert_contains(page_after(HARMLESS[i]), "rollmap cluster --");
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        cr_assert_null(strstr(page_after(CHANGES[i]), "--seed"), "%s", CHANGES[i]);
        assert_contains(scratch_read("c.json"), "\"edited\": true");
    }
}

Test(map_json, a_map_of_another_version_says_so_and_promises_no_command, .init = scratch_open,
     .fini = scratch_close) {
    run_ok("cp $ROOT/tests/fixtures/released/1/ruin-map.json a.json");
    const char *page = page_after("pass");
    assert_contains(page, "First made with rollmap 0.1.0: ruin --");
    cr_assert_null(strstr(page, "rollmap ruin"));
    cr_assert_null(strstr(scratch_read("c.json"), "\"edited\""));
}

Test(map_json, the_schema_accepts_our_maps_and_refuses_a_wrong_one, .init = scratch_open,
     .fini = scratch_close) {
    run_ok("rollmap cluster --seed 1 --rooms 60 --levels 2 -o a.json\n"
           "jsonschema -i a.json -i $ROOT/tests/fixtures/mill.json $ROOT/docs/map.schema.json\n"
           "sed 's/\"north\"/\"up\"/' $ROOT/tests/fixtures/mill.json >b.json");
    cr_assert_eq(run("jsonschema -i b.json $ROOT/docs/map.schema.json").status, 1);
}
