#include "support/maps.h"
#include "support/shell.h"

#include "model/walk.h"

#include <string.h>

TestSuite(import, .init = scratch_open, .fini = scratch_close);

static Map *read_fixture(rollmap *rm, const char *name) {
    g_autofree char *text = fixture(name);
    return read_map(rm, text);
}

static int count_cells(const Map *map) {
    int count = 0;
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Rect, rect, space->floor.cells)
            count += rect->w * rect->h;
    return count;
}

static int cells_for_players(Map *map) {
    g_autoptr(rollmap) rm = workspace("render view=player");
    g_autoptr(GString) text = write_map(rm, map, "json");
    g_autoptr(Map) view = read_map(rm, text->str);
    return count_cells(view);
}

static const Space *numbered(const Map *map, int number) {
    int index = graph_find_number(map->graph, number, NULL);
    cr_assert_neq(index, NONE, "there is no %d", number);
    return space_at(map->graph, index);
}

Test(import, gridmapper_has_rooms_levels_and_its_own_numbers) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_fixture(rm, "imports/gridmapper.txt");
    cr_assert_eq(count_cells(map), 24);
    cr_assert(rect_equal(space_bounds(numbered(map, 7)), (Rect){1, 1, 5, 3}));
    cr_assert_eq(numbered(map, 12)->floor.level, 2);
    cr_assert_eq(graph_entrance_count(map->graph), 1);
    g_autofree int *distances = walk_distances(map->graph, END_OUTSIDE, WALK_SECRETS_TOO);
    for (int i = 0; i < space_count(map->graph); i++)
        cr_assert_neq(distances[i], NONE);
    cr_assert_eq(cells_for_players(map), 20);
    cr_assert_null(rollmap_next_warning(rm));
}

Test(import, each_container_gives_the_same_map) {
    run_ok(
        "cp $ROOT/tests/fixtures/imports/* .; rollmap render gridmapper.txt -o a.json -o a.url -o a.textmapper; "
        "(echo '[[Gridmapper:The Well]]: Damp.'; echo '{{{'; cat gridmapper.txt; echo '}}}') >wiki; "
        "(echo '<svg><!-- Source'; cat a.textmapper; echo '--></svg>') >t.svg; "
        "for f in a.url a.textmapper t.svg wiki; do rollmap render $f -o $f.json; grep -o '\"cells.*]]' $f.json | sort >cells; "
        "grep -o '\"cells.*]]' a.json | sort | cmp - cells; done");
    assert_contains(scratch_read("wiki.json"), "\"title\": \"The Well\"");
    assert_contains(run_ok("rollmap render wiki -o - --format md").out, "**Notes.** Damp.");
    const char *saved = run_ok("rollmap render gridmapper.svg -o - --format gridmapper").out;
    cr_assert_str_eq(saved, "(1,1)3ffR \n dd.\"A & B\"ff(0,0,0)\n");
}

Test(import, gridmappers_keys_act_as_in_the_editor) {
    static const char *const CASES[][2] = {
        {"(1,1)ff-f", "(1,1)f"},       // a second press lifts the floor
        {"(1,1)fv f", "(1,1)fv f"},    // the cursor waits for a variant
        {"(1,1)ww.wf", "(1,1)f"},      // the floor's own edge needs no wall
        {"(1,1)d.ddf", "(1,1)d.dd.f"}, // the newest moves to the next free side
        {"(1,1)pp", "(1,1)f"},         {"(1,1)fff[-2,0]X[1,1]", "(1,1)f f"},
        {"(1,1)ffhdx", "(1,1)ff"},     {"(1,1)ffffffffff(6,1)mdm", "(1,1)fffffd.fffff"},
        {"(1,1)svsv", "(1,1)ssvv "},
    };
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(Map) map = read_map(rm, CASES[i][0]);
        g_autoptr(GString) code = write_map(rm, map, "gridmapper");
        g_autofree char *expected = g_strconcat(CASES[i][1], "(0,0,0)\n", NULL);
        cr_assert_str_eq(code->str, expected, "%s gave %s", CASES[i][0], code->str);
    }
}

Test(import, watabou_keeps_notes_columns_and_water_on_the_floor) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_fixture(rm, "imports/watabou.json");
    cr_assert_str_eq(map->graph->title, "The Salt Cellar");
    cr_assert_eq(count_cells(map), 9 + 25 + 4 + 3);
    cr_assert_gt(numbered(map, 4)->floor.outline->len, 8);
    cr_assert_eq(map->marks->len, 1);
    cr_assert_eq(map->features->len, 2);
    cr_assert_eq(cells_for_players(map), 9 + 25 + 2);
    g_autoptr(GString) key = write_map(rm, map, "md");
    assert_contains(key->str, "**4. Room.** A ring of salt.");
    assert_contains(key->str, "The door east to 4 is locked.");
    assert_contains(key->str, "Nobody has been down since the flood.");
}

Test(import, donjon_hides_a_secret_doors_cell_from_both_sides) {
    static const char *const FILES[] = {"imports/donjon.txt", "imports/donjon.json"};
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        g_autoptr(Map) map = read_fixture(rm, FILES[i]);
        cr_assert_eq(count_cells(map), 17, "%s", FILES[i]);
        cr_assert_eq(graph_room_count(map->graph), 2);
        cr_assert_eq(cells_for_players(map), 10, "%s", FILES[i]);
    }
    const char *key =
        run_ok("rollmap render $ROOT/tests/fixtures/imports/donjon.json -o - --format md").out;
    assert_contains(key, "**1. Rats.** *Monster: Nine rats.*");
    assert_contains(key, "Walls: Wet brick.");
    run_ok("rollmap render $ROOT/tests/fixtures/imports/donjon.json --found 1:2 -o found.json");
}

// What players see and what the key says, after a trip through the map file.
static char *behaviour_of(Map *map) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(GString) file = write_map(rm, map, "json");
    g_autoptr(Map) again = read_map(rm, file->str);
    g_autoptr(GString) key = write_map(rm, again, "md");
    return g_strdup_printf("%d cells\n%s", cells_for_players(again), key->str);
}

Test(import, being_traced_steers_a_map_and_the_tools_name_does_not) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_fixture(rm, "imports/donjon.json");
    const char *tool = map->graph->origin.tool;
    g_autofree char *imported = behaviour_of(map);
    map->graph->origin.tool = NULL;
    g_autofree char *nameless = behaviour_of(map);
    cr_assert_str_eq(nameless, imported);
    map->graph->origin.tool = tool;
    map->graph->is_traced = false;
    g_autofree char *untraced = behaviour_of(map);
    cr_assert_str_neq(untraced, imported);
}

Test(import, a_map_that_the_first_release_imported_is_traced) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_fixture(rm, "released/1/imported-map.json");
    cr_assert(map->graph->is_traced);
}

Test(import, files_as_people_save_them_give_the_same_map) {
    run_ok(
        "for f in $ROOT/tests/fixtures/imports/*; do rollmap render $f -o clean.json; "
        "(printf '\\357\\273\\277'; cat $f) >1; sed 's/$/\\r/' $f >2; iconv -f UTF-8 -t UTF-16 2 >3; (cat $f; echo; echo) >4; "
        "case $f in *donjon.txt) tr '\\t' , <2 >5; tr '\\t' ';' <$f | sed 's/[A-Z][A-Z]*/\"&\"/g' >6;; *) cp $f 5; cp $f 6;; esac; "
        "for v in 1 2 3 4 5 6; do rollmap render $v -o saved.json; cmp clean.json saved.json; done; done");
}

Test(import, what_is_no_square_map_is_refused_with_the_cause) {
    static const char *const CASES[][2] = {
        {"0101 forest\n0102 water\ninclude gnomeyland.txt\n", "hex map"},
        {"0101 hills\n0201 swamp \"Mire\"\n", "hex map"},
        {"(1,1)fff(2,", "cut off"},
        {"(1,1)fffff\"Hal", "cut off"},
        {"{\"rects\": [{\"x\": 1,", "cut off"},
        {"{{{\nfff\n", "cut off"},
        {"<svg><g id=\"levels\"><g id=\"level0\">", "cut off"},
        {"https://campaignwiki.org/gridmapper.svg?ff%2", "cut off"},
        {"F\tF\tF\nF\tF\tDS", "cut off"},
        {"https://campaignwiki.org/gridmapper.svg?load=Crypt", "does not fetch"},
        {"(1,1)f(9000,1)f", "limit of 4096"},
        {"(1,1,100)f", "limit of 100 levels"},
        {"include gridmapper.txt\n0101 \n", "no floor"},
        {"The goblins fled, and left their gold.\n", "no format"},
        {"good dog, good food\n", "no format"},
        {"a fog of grog off a gruff old frog\n", "no format"},
        {"go off to a bog\n", "no format"},
    };
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(read_error(rm, CASES[i][0]), CASES[i][1]);
}

Test(import, text_mappers_own_svg_and_includes_are_left_out) {
    scratch_write(
        "t.txt",
        "include gridmapper.txt\ninclude more.txt\n0101 empty dragon \"<script>\"\nother <script>alert(1)</script>\n");
    scratch_write("more.txt", "0202 empty\n");
    Run result = run_ok(
        "rollmap render t.txt --quiet -o t.svg -o t.json; ! grep -e '<script' -e alert t.svg; grep -c '\"cells\"' t.json");
    cr_assert_str_eq(result.out, "1\n");
    cr_assert_str_eq(
        result.err,
        "rollmap: warning: t.txt: could not keep: included files, which are never fetched (1), "
        "unknown symbols (1), lines of SVG and style (1)\n");
}

Test(import, from_names_the_format) {
    scratch_write("p", "p p\n");
    cr_assert_eq(run("rollmap render p -o p.json").status, 1);
    assert_contains(run_ok("rollmap render p --from gridmapper -o - --format json").out, "pillar");
    assert_contains(run("rollmap render p --from gridmaper").err, "gridmapper");
}

Test(import, players_start_in_the_first_room_and_see_no_level_that_nothing_leads_to) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) vault = read_map(rm, "(1,1)ffdvffff\n 1ffwf2fff\n ffwffff\n");
    cr_assert_eq(cells_for_players(vault), 6);
    g_autoptr(Map) unnumbered = read_map(rm, "(1,1)ffdvffff\n ffwffff\n");
    cr_assert_eq(cells_for_players(unnumbered), 8);
    scratch_write("g", "(1,1)dfff\n f1fftvvvv z(1,1)fff\n f2ff\n");
    Run made = run_ok("rollmap render g --view player -o - --format json");
    cr_assert_null(strstr(made.out, "\"level\": 2"));
    assert_contains(made.err, "no known way in");
}

Test(import, another_tools_file_is_not_replaced_by_its_map) {
    run_ok("cp $ROOT/tests/fixtures/imports/* .");
    cr_assert_eq(run("rollmap render gridmapper.svg --format svg").status, 2);
    assert_contains(run("rollmap render watabou.json -o watabou.json").err, "would be lost");
    run_ok("cmp watabou.json $ROOT/tests/fixtures/imports/watabou.json");
}
