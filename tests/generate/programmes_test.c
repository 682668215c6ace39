// Rolls the built-in themes' buildings, and a small programme of the test's own.
#include "edit/editing.h"
#include "support/houses.h"

#include "generate/building.h"
#include "generate/cluster.h"

#include <string.h>

static const char *const THEMES[] = {"tavern",  "manor",  "castle",    "monastery",
                                     "cottage", "smithy", "shop",      "chapel",
                                     "mill",    "tower",  "warehouse", "guardhouse"};

enum { SEEDS = 3 };

static const char BAKERY[] =
    "name: Bakery\n"
    "building:\n"
    "  storeys: 2\n"
    "  stairs: spiral\n"
    "  stairs-from: [parlour, bakehouse]\n"
    "  landing: {name: Landing, size: 5x2}\n"
    "  rooms:\n"
    "    shop: {name: Shop, size: 6x5, from: outside, door: double door, resident: pieman}\n"
    "    bakehouse: {name: Bakehouse, size: 6x5, from: shop, door: [arch, curtain]}\n"
    "    bedroom: {name: Bedroom, size: 3x3, count: 1-3, storey: upper, resident: sleeper}\n"
    "    parlour: {name: Parlour, size: 4x4, from: shop, chance: 30}\n"
    "    closet: {name: Closet, size: 2x2, from: parlour}\n"
    "    store: {name: Store, size: 4x3, storey: cellar, from: [parlour, shop], door: trapdoor}\n"
    "    yard: {name: Yard, size: 5x5, enclosure: yard, from: bakehouse, also: {outside: door}}\n"
    "    garret: {name: Garret, size: 3x3, storey: top}\n";

// What the options and the seed give before anything is placed, which is quick enough for odds.
static Graph *roll_graph(rollmap *rm, Graph *generate(const Request *, GError **), int seed) {
    g_autoptr(GError) error = NULL;
    const Theme *theme = workspace_theme(rm, &error);
    cr_assert_not_null(theme, "%s", error ? error->message : "");
    Request request = workspace_request(rm, theme, (uint64_t)seed);
    Graph *graph = generate(&request, &error);
    cr_assert_not_null(graph, "seed %d: %s", seed, error ? error->message : "");
    return graph;
}

static rollmap *bakery(const char *options) {
    return with_file(workspace("building theme=bakery.yaml %s", options), "bakery.yaml", BAKERY);
}

static char *list_floors(const Map *map) {
    GString *text = g_string_new(NULL);
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Rect, rect, space->floor.cells)
            g_string_append_printf(text, "%d,%d %dx%d;", rect->x, rect->y, rect->w, rect->h);
    return g_string_free(text, FALSE);
}

static void assert_themes_give_sound_maps(const char *command, Placer placer) {
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        g_autoptr(rollmap) rm = workspace("%s theme=%s", command, THEMES[i]);
        g_autoptr(GHashTable) plans = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (int seed = 1; seed <= SEEDS; seed++) {
            g_autofree char *what = g_strdup_printf("%s %s, seed %d", command, THEMES[i], seed);
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autofree char *warnings = take_warnings(rm);
            cr_assert_str_empty(warnings, "%s: %s", what, warnings);
            cr_assert_eq(map->graph->placer, placer, "%s", what);
            assert_playable(map, seed);
            cr_assert_eq(storey_of(map->graph, front_room(map->graph)), 0, "%s", what);
            if (placer == PLACER_BUILDING)
                assert_stands_as_a_house(map, what);
            g_hash_table_add(plans, list_floors(map));
        }
        cr_assert_gt(g_hash_table_size(plans), 1, "every %s has one plan", THEMES[i]);
    }
}

Test(programmes, every_theme_gives_a_sound_house_that_differs_with_the_seed) {
    assert_themes_give_sound_maps("building", PLACER_BUILDING);
}

Test(programmes, every_theme_gives_a_sound_cluster_that_differs_with_the_seed) {
    assert_themes_give_sound_maps("cluster", PLACER_CLUSTER);
}

Test(programmes, a_seed_gives_the_same_house_every_time) {
    g_autoptr(rollmap) rm = workspace("building");
    g_autoptr(Map) map = roll_map(rm, 4);
    g_autoptr(Map) again = roll_from_line("building", 4);
    g_autoptr(GString) saved = write_map(rm, map, "json");
    g_autoptr(GString) saved_again = write_map(rm, again, "json");
    cr_assert(g_string_equal(saved, saved_again));
}

Test(programmes, a_taverns_front_door_opens_into_its_one_taproom_and_it_has_no_second_kitchen) {
    static const char *const LINES[] = {
        "building",           "building rooms=3", "building rooms=30",
        "building storeys=3", "cluster",          "cluster rooms=1",
        "cluster rooms=4",    "cluster rooms=30", "cluster rooms=18 storeys=2 levels=2"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s theme=tavern", LINES[i]);
        bool uses_dice = g_str_has_prefix(LINES[i], "cluster");
        for (int seed = 1; seed <= 60; seed++) {
            g_autoptr(Graph) graph =
                roll_graph(rm, uses_dice ? generate_cluster : generate_building, seed);
            cr_assert_eq(count_of_type(graph, "taproom"), 1, "%s, seed %d", LINES[i], seed);
            cr_assert_eq(front_room(graph), find_of_type(graph, "taproom"), "%s, seed %d", LINES[i],
                         seed);
            cr_assert_leq(count_of_type(graph, "kitchen"), 1, "%s, seed %d", LINES[i], seed);
        }
    }
}

Test(programmes, count_and_chance_are_rolled_fairly) {
    enum { TRIALS = 600 };
    g_autoptr(rollmap) rm = bakery("");
    int bedrooms[4] = {0};
    int parlours = 0;
    for (int seed = 1; seed <= TRIALS; seed++) {
        g_autoptr(Graph) graph = roll_graph(rm, generate_building, seed);
        int count = count_of_type(graph, "bedroom");
        cr_assert(count >= 1 && count <= 3 && count_of_type(graph, "bakehouse") == 1, "seed %d",
                  seed);
        bedrooms[count]++;
        parlours += count_of_type(graph, "parlour");
    }
    for (int count = 1; count <= 3; count++)
        assert_odds(bedrooms[count], TRIALS, 1.0 / 3, "a count of bedrooms");
    assert_odds(parlours, TRIALS, 0.3, "a parlour");
}

static Way way_between(const Graph *graph, const char *type, const char *other) {
    const Link *link = link_between(graph, type ? find_of_type(graph, type) : END_OUTSIDE,
                                    find_of_type(graph, other));
    cr_assert_not_null(link, "no way from %s to %s", type ? type : "outside", other);
    return link->way;
}

Test(programmes, a_room_opens_on_the_first_of_its_list_that_is_there_or_is_left_out) {
    enum { TRIALS = 30 };
    g_autoptr(rollmap) rm = bakery("");
    int parlours = 0;
    int arches = 0;
    for (int seed = 1; seed <= TRIALS; seed++) {
        g_autoptr(Graph) graph = roll_graph(rm, generate_building, seed);
        bool has_parlour = count_of_type(graph, "parlour") > 0;
        cr_assert_eq(count_of_type(graph, "closet"), has_parlour, "seed %d", seed);
        cr_assert(way_between(graph, has_parlour ? "parlour" : "shop", "store").has_trapdoor);
        cr_assert_eq(way_between(graph, NULL, "shop").kind, SYMBOL_DOUBLE_DOOR);
        cr_assert_eq(way_between(graph, NULL, "yard").kind, SYMBOL_DOOR);
        cr_assert_eq(way_between(graph, has_parlour ? "parlour" : "bakehouse", "landing").kind,
                     SYMBOL_SPIRAL);
        Symbol kind = way_between(graph, "shop", "bakehouse").kind;
        cr_assert(kind == SYMBOL_ARCH || kind == SYMBOL_CURTAIN, "seed %d", seed);
        parlours += has_parlour;
        arches += kind == SYMBOL_ARCH;
    }
    cr_assert(parlours > 0 && parlours < TRIALS && arches > 0 && arches < TRIALS);
}

static void assert_on_storeys(const Graph *graph, const char *type, int lowest, int highest) {
    for (int i = 0; i < space_count(graph); i++)
        if (g_strcmp0(space_at(graph, i)->identity.type, type) == 0)
            cr_assert(storey_of(graph, i) >= lowest && storey_of(graph, i) <= highest,
                      "a %s is on storey %d", type, storey_of(graph, i));
}

Test(programmes, each_room_is_on_its_storey_however_many_are_asked_for) {
    for (int asked = 0; asked <= 4; asked++) {
        g_autofree char *option = asked ? g_strdup_printf("storeys=%d", asked) : g_strdup("");
        g_autoptr(rollmap) rm = bakery(option);
        int storeys = asked ? asked : 2;
        for (int seed = 1; seed <= 10; seed++) {
            g_autoptr(Graph) graph = roll_graph(rm, generate_building, seed);
            cr_assert_eq(count_storeys(graph), storeys, "%s, seed %d", option, seed);
            cr_assert_eq(count_of_type(graph, "garret"), storeys > 1, "%s, seed %d", option, seed);
            assert_on_storeys(graph, "garret", storeys - 1, storeys - 1);
            assert_on_storeys(graph, "bedroom", MIN(1, storeys - 1), storeys - 1);
            assert_on_storeys(graph, "bakehouse", 0, 0);
            assert_on_storeys(graph, "store", -1, -1);
        }
        g_autoptr(Map) map = roll_map(rm, 1);
        assert_playable(map, 1);
        assert_stands_as_a_house(map, option);
    }
}

Test(programmes, rooms_are_taken_from_the_end_and_added_where_a_count_allows) {
    for (int rooms = 1; rooms <= 16; rooms++) {
        g_autofree char *options = g_strdup_printf("rooms=%d storeys=1", rooms);
        g_autoptr(rollmap) rm = bakery(options);
        for (int seed = 1; seed <= 10; seed++) {
            g_autoptr(Graph) graph = roll_graph(rm, generate_building, seed);
            cr_assert_eq(graph_room_count(graph), rooms, "%s, seed %d", options, seed);
            cr_assert_eq(count_of_type(graph, "shop"), 1, "%s, seed %d", options, seed);
            cr_assert_eq(count_of_type(graph, "bakehouse"), rooms >= 2, "%s, seed %d", options,
                         seed);
            // Five rooms are always there, and at most nine without doubling any.
            if (rooms <= 5)
                cr_assert(count_of_type(graph, "parlour") == 0 &&
                              count_of_type(graph, "yard") == (rooms == 5),
                          "%s, seed %d", options, seed);
            if (rooms >= 9)
                cr_assert_eq(count_of_type(graph, "bedroom"), rooms - 6, "%s, seed %d", options,
                             seed);
        }
    }
}

static int count_people(const Graph *graph, const char *type, const char *occupation) {
    int count = 0;
    FOR_EACH (const Space, space, graph->spaces)
        FOR_EACH (const Person, person, space->contents.people)
            count += g_strcmp0(person->details[DETAIL_OCCUPATION], occupation) == 0 &&
                     (!type || g_strcmp0(space->identity.type, type) == 0);
    return count;
}

Test(programmes, residents_come_first_and_live_in_one_room_of_their_kind) {
    static const struct {
        const char *options;
        int piemen, sleepers;
    } CASES[] = {{"npcs=0", 0, 0}, {"npcs=1", 1, 0}, {"rooms=4", 1, 1}, {"rooms=10 npcs=9", 1, 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = bakery(CASES[i].options);
        g_autoptr(Map) map = roll_map(rm, i + 1);
        cr_assert_eq(count_people(map->graph, "shop", "pieman"), CASES[i].piemen, "%s",
                     CASES[i].options);
        cr_assert_eq(count_people(map->graph, NULL, "pieman"), CASES[i].piemen, "%s",
                     CASES[i].options);
        cr_assert_eq(count_people(map->graph, "bedroom", "sleeper"), CASES[i].sleepers, "%s",
                     CASES[i].options);
    }
}

Test(programmes, a_theme_that_extends_another_replaces_and_takes_out_rooms) {
    g_autoptr(rollmap) rm = with_file(
        workspace("building theme=own.yaml rooms=14"), "own.yaml",
        "extend: tavern\nbuilding: {rooms: {kitchen: none, den: {name: Den, from: taproom}}}\n");
    g_autoptr(Graph) graph = roll_graph(rm, generate_building, 1);
    cr_assert_eq(count_of_type(graph, "kitchen"), 0);
    cr_assert_eq(way_between(graph, "taproom", "den").kind, SYMBOL_DOOR);
}

#define HALL "hall: {name: Hall, from: outside}"

Test(programmes, a_bad_one_is_refused_with_its_place_and_the_reason) {
    static const char *const CASES[][2] = {
        {"rooms: {}", "the first of 'rooms' is the way in"},
        {"rooms: {hall: {name: Hall}}", "'from: outside'"},
        {"rooms: {hall: {name: Hall, from: outside, chance: 50}}", "always there"},
        {"rooms: {hall: {name: Hall, from: outside, storey: upper}}", "on the ground floor"},
        {"rooms: {" HALL ", a: {name: A, from: hal}}", "'hall'"},
        {"rooms: {" HALL ", a: {name: A, from: b}, b: {name: B}}", "'b' must be listed before"},
        {"rooms: {" HALL ", a: {name: A, from: a}}", "'a' must be listed before"},
        {"rooms: {" HALL ", a: {name: A, from: {hall: door}}}", "the way goes under 'door'"},
        {"rooms: {" HALL ", a: {name: A, also: {attic: door}}}", "'attic'"},
        {"rooms: {" HALL ", a: {name: A, storey: loft}}", "a loft needs 'from'"},
        {"rooms: {" HALL ", a: {name: A, storey: celar}}", "'cellar'"},
        {"rooms: {" HALL ", a: {name: A, chance: 101}}", "100"},
        {"rooms: {" HALL ", a: {name: A, count: many}}", "many"},
        {"rooms: {" HALL ", a: {name: A, door: one-way door}}", "none is one-way"},
        {"rooms: {" HALL ", outside: {name: A}}", "give the room another word"},
        {"rooms: {" HALL "}, stairs: door", "'stairs' is stairs, spiral"},
        {"rooms: {" HALL "}, stairs-from: attic", "'attic'"},
        {"rooms: {" HALL "}, storeys: 0", "from 1 to"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *text = g_strdup_printf("name: Bad\nbuilding: {%s}\n", CASES[i][0]);
        g_autoptr(rollmap) rm = with_file(workspace("building theme=bad.yaml"), "bad.yaml", text);
        const char *error = roll_error(rm, ROLLMAP_BAD_INPUT);
        assert_contains(error, CASES[i][1]);
        cr_assert(g_str_has_prefix(error, "bad.yaml:2:"), "%s", error);
    }
}

Test(programmes, options_that_a_programme_cannot_meet_are_refused_with_advice) {
    static const char *const CASES[][3] = {
        {HALL, "rooms=2", "at most 1 room"},
        {HALL, "storeys=2", "'storey: upper'"},
        {HALL ", a: {name: A, storey: upper}", "storeys=3 rooms=2", "--rooms must be at least 3"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *text =
            g_strdup_printf("name: Hut\nbuilding: {rooms: {%s}}\n", CASES[i][0]);
        g_autoptr(rollmap) rm =
            with_file(workspace("building theme=hut.yaml %s", CASES[i][1]), "hut.yaml", text);
        assert_contains(roll_error(rm, ROLLMAP_BAD_USAGE), CASES[i][2]);
    }
}
