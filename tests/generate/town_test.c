#include "edit/editing.h"
#include "support/houses.h"
#include "support/shell.h"

#include "model/storeys.h"

#include <string.h>

TestSuite(town, .init = scratch_open, .fini = scratch_close);

static const char TOLL_HOUSE[] =
    "title: The Toll House\n"
    "building: yes\n"
    "rooms:\n"
    "  booth: {name: Booth, size: 5x4, storey: 0, people: [Old Nan]}\n"
    "  bunk: {name: Bunk, size: 4x3, storey: 1}\n"
    "  hole: {name: Hole, size: 3x3, storey: -1}\n"
    "links: [outside - booth, booth - bunk: stairs, booth - hole: ladder]\n";

static const Building *building_at(const Map *town, int number) {
    return &AT(town->graph->buildings, Building, number - 1);
}

static void assert_types(const Map *town, const char *expected) {
    g_autoptr(GString) types = g_string_new(NULL);
    FOR_EACH (const Building, building, town->graph->buildings)
        g_string_append_printf(types, "%s%s", types->len ? " " : "", building->type);
    cr_assert_str_eq(types->str, expected, "the town has: %s", types->str);
}

static int count_rooms_of(const Map *town, int building) {
    int count = 0;
    FOR_EACH (const Space, space, town->graph->spaces)
        count += space->identity.building == building && space->identity.kind == SPACE_ROOM;
    return count;
}

// Seen from above, so that no cellar or upper floor reaches under or over a neighbour.
static void assert_buildings_stand_apart(const Map *town, const char *what) {
    const Graph *graph = town->graph;
    Rect all = {0};
    FOR_EACH (const Space, space, graph->spaces)
        all = rect_union(all, space_bounds(space));
    g_autoptr(Grid) plots = grid_new(all);
    FOR_EACH (const Space, space, graph->spaces) {
        int own = space->identity.building;
        cr_assert(own >= 1 && own <= length_of(graph->buildings), "%s", what);
        FOR_EACH (const Rect, rect, space->floor.cells) {
            Rect around = rect_grow(*rect, 1);
            FOR_CELLS (cell, around)
                if (grid_get(plots, cell) != NONE && grid_get(plots, cell) != own)
                    cr_assert_fail("%s: buildings %d and %d meet at %d,%d", what, own,
                                   grid_get(plots, cell), cell.x, cell.y);
            grid_fill(plots, *rect, own);
        }
    }
}

static void assert_streets_are_clear(const Map *town, const char *what) {
    g_autoptr(Grid) owners = map_owners(town, graph_ground_level(town->graph), 0);
    cr_assert_gt(length_of(town->streets), 0, "%s", what);
    FOR_EACH (const Street, street, town->streets) {
        for (int i = 1; i < length_of(street->points); i++) {
            Vec from = AT(street->points, Vec, i - 1);
            Vec to = AT(street->points, Vec, i);
            int steps = (int)(2 * vec_distance(from, to)) + 1;
            for (int step = 0; step <= steps; step++) {
                Vec at = vec_between(from, to, (double)step / steps);
                if (grid_get(owners, (Point){(int)floor(at.x), (int)floor(at.y)}) != NONE)
                    cr_assert_fail("%s: a street runs through a room at %g,%g", what, at.x, at.y);
            }
        }
    }
}

static void assert_people_differ(const Map *town, const char *what) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Space, space, town->graph->spaces) {
        FOR_EACH (const Person, person, space->contents.people) {
            const char *name = person->details[DETAIL_NAME];
            cr_assert(g_hash_table_add(seen, g_strdup(name)), "%s: two are %s", what, name);
            // Someone for whom a room has no free cell has no marker, and so no letter.
            cr_assert(!*person->letter.text ||
                          g_hash_table_add(seen, g_strdup(person->letter.text)),
                      "%s: two have the letter '%s'", what, person->letter.text);
        }
    }
    cr_assert_gt(g_hash_table_size(seen), 0, "%s", what);
}

Test(town, a_list_gives_its_places_in_order_by_any_of_their_names) {
    g_autoptr(rollmap) rm = workspace("town places='an inn, 2 Smithies; 0 towers, 2 huts, Chapel'");
    g_autoptr(Map) town = roll_map(rm, 1);
    cr_assert_null(rollmap_next_warning(rm));
    assert_types(town, "tavern smithy smithy cottage cottage chapel");
    for (int i = 1; i <= 6; i++) {
        cr_assert_gt(count_rooms_of(town, i), 0);
        for (int j = 1; j < i; j++)
            cr_assert_str_neq(building_at(town, i)->name, building_at(town, j)->name);
    }
    cr_assert_eq(rollmap_map_count(&(rollmap_map){.map = town}, "buildings"), 6);
}

static void assert_towns_are_sound(const char *line, Placer placer) {
    for (int seed = 1; seed <= 3; seed++) {
        g_autofree char *what = g_strdup_printf("%s, seed %d", line, seed);
        g_autoptr(Map) town = roll_from_line(line, seed);
        cr_assert_eq(town->graph->placer, placer);
        cr_assert_gt(length_of(town->graph->buildings), 1, "%s", what);
        assert_playable(town, seed);
        assert_buildings_stand_apart(town, what);
        assert_streets_are_clear(town, what);
        assert_people_differ(town, what);
        assert_reads_back(town, what);
        if (placer == PLACER_BUILDING)
            assert_stands_as_a_house(town, what);
        FOR_EACH (const Space, space, town->graph->spaces)
            if (space->identity.kind == SPACE_ROOM)
                cr_assert_eq(space->identity.die.top > 0, placer == PLACER_CLUSTER, "%s", what);
    }
}

Test(town, a_rolled_one_is_sound_with_its_buildings_apart) {
    assert_towns_are_sound("town", PLACER_BUILDING);
}

Test(town, the_cluster_method_rolls_a_die_for_every_room) {
    assert_towns_are_sound("town method=cluster", PLACER_CLUSTER);
}

Test(town, many_people_in_houses_of_one_theme_all_have_their_own_names) {
    g_autoptr(Map) town = roll_from_line("town places='6 cottages' npcs=61", 1);
    cr_assert_eq(rollmap_map_count(&(rollmap_map){.map = town}, "people"), 61);
    assert_people_differ(town, "six cottages");
}

Test(town, a_place_may_be_a_graph_file_or_a_theme_file) {
    scratch_write("toll.yaml", TOLL_HOUSE);
    scratch_write("hut.yaml",
                  "name: Hut\nbuilding: {rooms: {hut: {name: Hut, size: 4x4, from: outside}}}\n");
    run_ok("rollmap town --places 'toll.yaml, 2 hut.yaml' --seed 1 -o town.json");
    g_autoptr(Map) town = open_map(scratch_path("town.json"));
    const Graph *graph = town->graph;
    assert_playable(town, 1);
    assert_stands_as_a_house(town, "files");
    assert_buildings_stand_apart(town, "files");
    cr_assert_str_eq(building_at(town, 1)->name, "The Toll House");
    cr_assert(count_rooms_of(town, 1) == 3 && count_rooms_of(town, 2) == 1);
    cr_assert_eq(count_of_type(graph, "hut"), 2);
    cr_assert_eq(storey_of(graph, find_of_type(graph, "hut")), 0);
    cr_assert_eq(storey_of(graph, space_named(graph, "b1-bunk")), 1);
    cr_assert_eq(storey_of(graph, space_named(graph, "b1-hole")), -1);
    const GArray *people = space_at(graph, space_named(graph, "b1-booth"))->contents.people;
    cr_assert_eq(length_of(people), 1);
    cr_assert_str_eq(AT(people, Person, 0).details[DETAIL_NAME], "Old Nan");
}

Test(town, an_unknown_place_is_rolled_as_the_nearest_known_one_with_a_warning) {
    g_autoptr(rollmap) rm = workspace("town places='cotage, old stone forge'");
    g_autoptr(Map) town = roll_map(rm, 1);
    assert_types(town, "cottage smithy");
    assert_contains(rollmap_next_warning(rm), "'cotage', so it is rolled as a cottage");
    assert_contains(rollmap_next_warning(rm), "'old stone forge', so it is rolled as a smithy");
    cr_assert_null(rollmap_next_warning(rm));
}

Test(town, a_bad_list_or_method_is_refused) {
    static const char *const CASES[][2] = {{"places=' , '", "at least one building"},
                                           {"places='0 cottages'", "at least one building"},
                                           {"places=3", "'3' is no place"},
                                           {"places='-1 cottages'", "is no place"},
                                           {"places='9999 cottages'", "passes the limit"},
                                           {"places=wilderness", "is of no building"},
                                           {"places=station", "is of no building"},
                                           {"method=clutser", "cluster"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = workspace("town %s", CASES[i][0]);
        assert_contains(roll_error(rm, ROLLMAP_BAD_USAGE), CASES[i][1]);
    }
    Run result = run("rollmap town --places 'cottage, lost.yaml' -o town.json");
    cr_assert_neq(result.status, 0);
    assert_contains(result.err, "lost.yaml");
    cr_assert_neq(run("test -e town.json").status, 0);
}

Test(town, a_saved_one_keeps_its_buildings_and_streets_and_is_drawn_the_same) {
    g_autoptr(rollmap) rm = workspace("town places='smithy, 2 cottages'");
    g_autoptr(Map) town = roll_map(rm, 2);
    g_autoptr(GString) saved = write_map(rm, town, "json");
    g_autoptr(rollmap) reader = workspace("render");
    g_autoptr(Map) back = read_map(reader, saved->str);
    assert_types(back, "smithy cottage cottage");
    cr_assert_eq(length_of(back->streets), length_of(town->streets));
    g_autoptr(GString) drawn = write_map(reader, town, "svg");
    g_autoptr(GString) drawn_again = write_map(reader, back, "svg");
    cr_assert(g_string_equal(drawn, drawn_again));
}

// The section of each building follows the last, and holds the entries of its own rooms.
static void assert_sections(const Map *town, const char *text, bool is_html) {
    const char *starts[4] = {NULL};
    int count = length_of(town->graph->buildings);
    cr_assert_lt(count, COUNT_OF(starts));
    for (int i = 0; i < count; i++) {
        g_autofree char *heading =
            g_strdup_printf(is_html ? "<h2>House %d</h2>" : "\n## House %d\n", i + 1);
        starts[i] = strstr(i ? starts[i - 1] : text, heading);
        cr_assert_not_null(starts[i], "no %s", heading);
    }
    starts[count] = text + strlen(text);
    FOR_EACH (const Space, space, town->graph->spaces) {
        int own = space->identity.building;
        if (space->identity.number)
            cr_assert_not_null(
                g_strstr_len(starts[own - 1], starts[own] - starts[own - 1], space->identity.name),
                "%s is not under building %d", space->identity.name, own);
    }
}

// So that no name occurs twice, or needs escaping.
static void give_plain_names(Graph *graph) {
    for (int i = 0; i < length_of(graph->buildings); i++)
        AT(graph->buildings, Building, i).name = graph_keep_printf(graph, "House %d", i + 1);
    FOR_EACH (Space, space, graph->spaces)
        space->identity.name = graph_keep_printf(graph, "Place%dX", space->identity.number);
}

Test(town, html_and_markdown_have_a_section_for_each_building) {
    g_autoptr(rollmap) rm = workspace("town places='smithy, 2 cottages'");
    g_autoptr(Map) town = roll_map(rm, 1);
    give_plain_names(town->graph);
    g_autoptr(GString) html = write_map(rm, town, "html");
    g_autoptr(GString) markdown = write_map(rm, town, "md");
    assert_sections(town, html->str, true);
    assert_sections(town, markdown->str, false);
}

Test(town, every_picture_that_its_markdown_names_is_written) {
    run_ok("rollmap town --places '2 cottages' --seed 1 -o town.md");
    cr_assert_str_eq(run_ok("sed -n 's/^!.*](\\(.*\\))$/\\1/p' town.md | xargs ls | wc -l").out,
                     "3\n");
}

Test(town, one_building_is_shown_alone_with_the_numbers_that_it_has_in_the_town) {
    g_autoptr(Map) town = roll_from_line("town places='cottage, smithy, cottage'", 1);
    give_plain_names(town->graph);
    for (int building = 1; building <= 3; building++) {
        g_autoptr(rollmap) rm = workspace("render building=%d", building);
        g_autoptr(GString) key = write_map(rm, town, "md");
        g_autofree char *title = g_strdup_printf("# House %d\n", building);
        cr_assert(g_str_has_prefix(key->str, title), "%.80s", key->str);
        FOR_EACH (const Space, space, town->graph->spaces) {
            g_autofree char *entry =
                g_strdup_printf("**%d. %s.", space->identity.number, space->identity.name);
            cr_assert_eq(strstr(key->str, entry) != NULL,
                         space->identity.number && space->identity.building == building,
                         "%s with building %d", entry, building);
        }
        g_autoptr(GString) saved = write_map(rm, town, "json");
        g_autoptr(rollmap) reader = workspace("render");
        g_autoptr(Map) house = read_map(reader, saved->str);
        cr_assert_eq(graph_room_count(house->graph), count_rooms_of(town, building));
        assert_stands_as_a_house(house, title);
    }
}

Test(town, a_building_that_is_not_there_is_refused) {
    Run result = run("rollmap town --places '2 cottages' --seed 1 --building 3 -o town.md");
    cr_assert_eq(result.status, 2);
    assert_contains(result.err, "go up to 2");
    scratch_write("toll.yaml", TOLL_HOUSE);
    result = run("rollmap render toll.yaml --seed 1 --building 1 -o toll.md");
    cr_assert_eq(result.status, 2);
    assert_contains(result.err, "only to a town");
}

// As the title of the town, and as the name of a building, a storey, a room and a person.
Test(town, a_users_text_with_markup_characters_stays_text) {
#define MARKUP "<i>x</i> & *y* [z](w)"
    scratch_write("odd.yaml", "title: 'Inn " MARKUP "'\n"
                              "place: 'a den " MARKUP "'\n"
                              "building: yes\n"
                              "levels: {1: 'Loft " MARKUP "'}\n"
                              "rooms:\n"
                              "  a: {name: 'Hall " MARKUP "', people: ['Nan " MARKUP "']}\n"
                              "  b: {storey: 1}\n"
                              "links: [outside - a, a - b: stairs]\n");
    run_ok("rollmap town --places 'odd.yaml, cottage' --title 'Ham " MARKUP "' --seed 1 "
           "-o town.html -o town.md -o town.json");
    const char *html = scratch_read("town.html");
    assert_contains(html, "<h1>Ham &lt;i&gt;x&lt;/i&gt; &amp; *y* [z](w)</h1>");
    assert_contains(html, "<h2>Inn &lt;i&gt;x&lt;/i&gt; &amp; *y* [z](w)</h2>");
    static const char *const FILES[] = {"town.html", "town.md", "town-map.svg", "town-map-1.svg"};
    for (int i = 0; i < COUNT_OF(FILES); i++)
        cr_assert_null(strstr(scratch_read(FILES[i]), "<i>x"), "%s", FILES[i]);
    const char *markdown = scratch_read("town.md");
    assert_contains(markdown, "\n## Inn ");
    cr_assert(!strstr(markdown, " *y* ") && !strstr(markdown, " [z](w)"), "%s", markdown);
    g_autoptr(Map) town = open_map(scratch_path("town.json"));
    cr_assert_str_eq(town->graph->title, "Ham " MARKUP);
    cr_assert_str_eq(building_at(town, 1)->name, "Inn " MARKUP);
}
