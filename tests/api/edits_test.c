#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(edits, .init = scratch_open, .fini = scratch_close);

static char *notes_of(const Space *space) {
    GString *text = g_string_new(space->identity.name);
    FOR_EACH (const Note, note, space->contents.notes)
        if (!note_depends_on_layout(note))
            g_string_append_printf(text, "|%s", note->text);
    return g_string_free(text, FALSE);
}

Test(edits, a_reroll_changes_one_room_and_moves_no_wall) {
    static const char *const LINES[] = {"cluster",   "cluster theme=wilderness", "tunnels",
                                        "five-room", "loops levels=2",           "ruin"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        for (int seed = 1; seed <= 5; seed++) {
            g_autoptr(rollmap) maker = workspace("%s", LINES[i]);
            g_autoptr(Map) before = roll_map(maker, seed);
            g_autoptr(GString) saved = write_map(maker, before, "json");
            g_autoptr(rollmap) editor = workspace("render reroll=%d seed=1", seed);
            g_autoptr(Map) after = read_map(editor, saved->str);
            assert_sound(after, seed);
            cr_assert(after->graph->origin.edited);
            cr_assert_eq(after->openings->len, before->openings->len);
            for (int j = 0; j < space_count(before->graph); j++) {
                const Space *old = space_at(before->graph, j);
                g_autofree char *was = notes_of(old);
                g_autofree char *is = notes_of(space_at(after->graph, j));
                cr_assert_eq(strcmp(was, is) != 0, old->identity.number == seed, "%s, seed %d: %s",
                             LINES[i], seed, is);
                cr_assert(rect_equal(space_bounds(old), space_bounds(space_at(after->graph, j))));
                cr_assert_eq(old->contents.people->len,
                             space_at(after->graph, j)->contents.people->len);
            }
        }
    }
}

Test(edits, a_name_or_note_replaces_only_its_own_kind) {
    g_autoptr(rollmap) rm =
        workspace("render name='1=Snug' note='1=a = b' name='2=Loft' secret-note='2='");
    g_autoptr(Map) map = read_map(
        rm,
        "rooms: {a: {note: Old, secret: Kept}, b: {note: Stays, secret: Goes}}\nlinks: [a - b]");
    g_autofree char *first = notes_of(space_at(map->graph, 0));
    g_autofree char *second = notes_of(space_at(map->graph, 1));
    cr_assert_str_eq(first, "Snug|A = b.|Kept.");
    cr_assert_str_eq(second, "Loft|Stays.");
}

Test(edits, a_wrong_room_or_theme_is_explained) {
    scratch_write("own.yaml", "extend: castle\n");
    run_ok("rollmap cluster --seed 1 --theme own.yaml -o a.json; mkdir away; mv own.yaml away");
    assert_contains(run("rollmap render a.json --name 11=X").err,
                    "no room 11; the map's numbers go up to 10");
    assert_contains(run("rollmap render a.json --note Hall").err, "a room's number and a text");
    assert_contains(run("rollmap render a.json --reroll 2").err, "give it with --theme");
    assert_contains(run_ok("rollmap render a.json --reroll 2 --theme away/own.yaml -o b.json").err,
                    "seed ");
    assert_contains(run("rollmap ruin --theme tavern").err, "one that has: ruin");
}

Test(edits, a_reroll_leaves_no_theme_for_the_next_map) {
    static const char GRAPH[] = "links: [a - b - c]\n";
    g_autoptr(rollmap) maker = workspace("cluster theme=station");
    g_autoptr(Map) station = roll_map(maker, 1);
    g_autoptr(GString) saved = write_map(maker, station, "json");
    g_autoptr(rollmap) used = workspace("render seed=1 reroll=1");
    map_free(read_map(used, saved->str));
    rollmap_unset(used, "reroll");
    cr_assert_eq(rollmap_set(used, "npcs", "3"), ROLLMAP_OK);
    g_autoptr(rollmap) fresh = workspace("render seed=1 npcs=3");
    g_autoptr(Map) after = read_map(used, GRAPH);
    g_autoptr(Map) alone = read_map(fresh, GRAPH);
    g_autoptr(GString) after_file = write_map(used, after, "json");
    g_autoptr(GString) alone_file = write_map(fresh, alone, "json");
    cr_assert_str_eq(after_file->str, alone_file->str);
}
