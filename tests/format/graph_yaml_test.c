#include "model/walk.h"
#include "parse/terms.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(graph_yaml, .init = scratch_open, .fini = scratch_close);

static void assert_way(const Graph *graph, const char *from, const char *to, const char *words) {
    const Link *link = link_between(graph, space_named(graph, from), space_named(graph, to));
    cr_assert_not_null(link, "%s - %s", from, to);
    g_autofree char *found = way_words(link->way);
    cr_assert_str_eq(found, words);
}

Test(graph_yaml, reads_links_however_they_are_typed) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(
        rm,
        "rooms:\n  guard-room: Guards\n  pit: {level: 2, size: 7x3}\nlinks:\n"
        "  - guard-room - b -- c\n  - c – d: locked arch\n  - d—Guard Room\n  - d -> e\n  - e - pit: drop\n"
        "  - {from: b, to: pit, kind: ladder, key: e}\n");
    const Graph *graph = map->graph;
    assert_playable(map, 1);
    cr_assert_eq(graph_room_count(graph), 6);
    assert_way(graph, "b", "c", "door");
    assert_way(graph, "c", "d", "locked arch");
    assert_way(graph, "d", "guard-room", "door");
    assert_way(graph, "d", "e", "one-way door");
    assert_way(graph, "e", "pit", "one-way shaft");
    assert_way(graph, "b", "pit", "locked ladder");
    cr_assert_not_null(link_between(graph, END_OUTSIDE, space_named(graph, "guard-room")));
    Rect pit = space_bounds(space_at(graph, space_named(graph, "pit")));
    cr_assert(pit.w == 7 && pit.h == 3);
    cr_assert_null(rollmap_next_warning(rm));
}

Test(graph_yaml, refuses_with_the_line) {
    static const char *const CASES[][2] = {
        {"links:\n  - a - b\n  - b - b\n", "file:3:5: this links 'b' to itself"},
        {"rooms:\n  a: {size: 0x4}\n", "file:2:13: a size is"},
        {"rooms:\n  a: {size: 2, shape: round}\n",
         "file:2:13: a room of this shape needs at least 3x3"},
        {"links:\n  - a-b\n", "file:2:5: a link is two rooms"},
        {"links:\n  - a - \n", "file:2:5: a link is two rooms"},
        {"links:\n  - a - b: lokced door\n", "file:2:12: unknown kind of way 'lokced'"},
        {"links:\n  - a - b: window\n", "file:2:12: nobody can walk through a window"},
        {"links:\n  - outside - uncharted\n", "file:2:5: this link has no room"},
        {"links:\n  - {from: a, to: b, key: c}\n", "file:2:27: the key is in 'c'"},
        {"link:\n  - a - b\n", "file:1:1: unknown key 'link'; did you mean 'links'?"},
        {"links:\n  a - b\n  b - c\n", "file:2:3: start each link with a dash"},
        {"links:\n  - a - b:locked door\n", "with a space after the colon"},
        {"title: Nothing\n", "this graph has no rooms"},
    };
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(read_error(rm, CASES[i][0]), CASES[i][1]);
}

Test(graph_yaml, warns_of_a_misspelt_room_and_of_a_part_cut_off) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(
        rm,
        "rooms: [porch, vestry, cell1]\nlinks:\n  - porch - vestyr\n  - porch - cell1 - cell2\n");
    assert_contains(rollmap_next_warning(rm),
                    "file:3:5: 'vestyr' becomes a new room; did you mean 'vestry'?");
    assert_contains(rollmap_next_warning(rm), "no link leads to 'vestry'");
    cr_assert_null(rollmap_next_warning(rm));
    cr_assert_not_null(
        link_between(map->graph, END_OUTSIDE, space_named(map->graph, "vestry"))->adjusted);
    assert_playable(map, 1);
}

static void assert_same_graph(const Graph *first, const Graph *second) {
    cr_assert_str_eq(second->title, first->title);
    cr_assert_eq(link_count(second), link_count(first));
    FOR_EACH (const Space, space, first->spaces) {
        if (space->floor.dug_for != NONE)
            continue;
        const Space *twin = space_at(second, space_named(second, space->identity.id));
        cr_assert(g_strcmp0(twin->identity.name, space->identity.name) == 0 &&
                  twin->floor.level == space->floor.level &&
                  twin->floor.shape == space->floor.shape);
        guint lasting = 0;
        FOR_EACH (const Note, note, space->contents.notes)
            lasting += !note_depends_on_layout(note);
        cr_assert_eq(twin->contents.notes->len, lasting);
    }
    for (int i = 0; i < link_count(first); i++) {
        const Link *link = link_at(first, i);
        const Link *twin = link_at(second, i);
        cr_assert_str_eq(end_id(second, twin->from), end_id(first, link->from));
        cr_assert_str_eq(end_id(second, twin->to), end_id(first, link->to));
        cr_assert(twin->way.lock == link->way.lock && twin->way.secret == link->way.secret &&
                  twin->key == link->key && g_strcmp0(twin->trap, link->trap) == 0);
    }
}

Test(graph_yaml, any_maps_graph_is_laid_out_again) {
    static const char *const LINES[] = {"cluster levels=2", "loops levels=2 title='a: \"b\" #c'",
                                        "seven-room"};
    for (int seed = 0; seed < 6; seed++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[seed % COUNT_OF(LINES)]);
        g_autoptr(Map) first = roll_map(rm, seed);
        g_autoptr(GString) text = write_map(rm, first, "yaml");
        g_autoptr(rollmap) reader = workspace("render seed=2");
        g_autoptr(Map) second = read_map(reader, text->str);
        assert_playable(second, seed);
        assert_same_graph(first->graph, second->graph);
    }
}

Test(graph_yaml, a_seed_gives_one_layout_and_another_seed_another) {
    scratch_write("g.yaml", "links: [a - b - c - d - a, d - e]\n");
    run_ok(
        "rollmap render g.yaml --seed 1 -o 1.json && rollmap render g.yaml --seed 1 -o 2.json && "
        "rollmap render g.yaml --seed 2 -o 3.json && cmp 1.json 2.json && "
        "[ \"$(grep cells 1.json)\" != \"$(grep cells 3.json)\" ]");
    cr_assert_eq(run("rollmap render 1.json --seed 2").status, 2);
    cr_assert_eq(run("rollmap render g.yaml -o g.yaml").status, 2);
}

Test(graph_yaml, graphviz_shows_a_users_text_as_typed) {
    scratch_write("g.yaml", "rooms: {a: 'x\" -- \\N &lt; <b>'}\nlinks: [a - b: secret door]\n");
    Run result =
        run_ok("rollmap render g.yaml -o g.dot && dot -Tsvg g.dot | xmllint --xpath 'string(/)' -");
    assert_contains(result.out, "1 x\" -- \\N &lt; <b>");
    assert_contains(result.out, "secret door");
}

Test(graph_yaml, warns_of_a_key_behind_its_own_lock_and_ends_notes) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(
        rm,
        "rooms: {a: {note: dust everywhere}}\nlinks:\n  - {from: a, to: b, key: a}\n  - {from: b, to: c, key: c}\n");
    assert_contains(rollmap_next_warning(rm), "the key in 'c' cannot be reached");
    cr_assert_null(rollmap_next_warning(rm));
    cr_assert_str_eq(AT(space_at(map->graph, 0)->contents.notes, Note, 0).text, "Dust everywhere.");
}

Test(graph_yaml, text_that_yaml_takes_for_something_else_is_quoted) {
    static const char *const TEXTS[] = {
        "no",   "On",    "y",    "NULL",       "~",    "true",  "1e3",
        "12",   "-1.5",  ".5",   "1_000",      "0x1F", "0o17",  "1:30",
        ".inf", ".NaN",  "<<",   "2001-12-14", "=",    "+1E-3", "2001-12-14 21:59:43",
        "007",  "1,000", ":odd", "“Quoted”"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        g_autoptr(rollmap) rm = workspace("render seed=1");
        g_autofree char *graph = g_strdup_printf(
            "title: '%s'\nrooms: {'off': {name: '%s', level: 2}, b: {name: No way}}\nlinks: [b - off]\n",
            TEXTS[i], TEXTS[i]);
        g_autoptr(Map) map = read_map(rm, graph);
        g_autoptr(GString) written = write_map(rm, map, "yaml");
        g_autofree char *title = g_strdup_printf("title: '%s'\nscale: {size: 5,", TEXTS[i]);
        g_autofree char *room = g_strdup_printf("  'off':\n    name: '%s'\n", TEXTS[i]);
        assert_contains(written->str, title);
        assert_contains(written->str, room);
        assert_contains(written->str, "level: 2\n");
        assert_contains(written->str, "name: No way\n");
        g_autoptr(Map) again = read_map(rm, written->str);
        cr_assert_str_eq(again->graph->title, TEXTS[i]);
    }
}
