#include "draw/line/hull.h"
#include "support/maps.h"
#include "support/shell.h"

TestSuite(decks, .init = scratch_open, .fini = scratch_close);

static const char *const LINES[] = {
    "loops",   "loops levels=3 rooms=18", "five-room", "seven-room",
    "tunnels", "tunnels levels=2",        "cluster",   "cluster levels=2"};
enum { SEEDS = 12 };

static int count_doors(const Map *map, int link) {
    int doors = 0;
    FOR_EACH (const Opening, opening, map->openings)
        doors += opening->link == link &&
                 (opening->kind == SYMBOL_DOOR || opening->kind == SYMBOL_DOUBLE_DOOR);
    return doors;
}

Test(decks, a_station_has_airlocks_for_its_ways_in_and_no_stairs) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s theme=station", LINES[i]);
        int airlocks = 0;
        int ladders = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            assert_playable(map, seed);
            FOR_EACH (const Feature, feature, map->features)
                cr_assert(feature->kind != SYMBOL_STAIRS && feature->kind != SYMBOL_SPIRAL,
                          "%s, seed %d", LINES[i], seed);
            for (int link = 0; link < link_count(map->graph); link++) {
                if (!link_is_entrance(link_at(map->graph, link)))
                    continue;
                bool is_ladder = link_at(map->graph, link)->way.kind == SYMBOL_LADDER;
                cr_assert(is_ladder || count_doors(map, link) == 2, "%s, seed %d", LINES[i], seed);
                ladders += is_ladder;
                airlocks += !is_ladder;
            }
        }
        cr_expect_gt(airlocks, 4 * ladders, "%s", LINES[i]);
    }
}

Test(decks, nothing_on_the_hull_stands_on_floor_or_before_an_airlock) {
    int fittings = 0;
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s theme=station", LINES[i]);
        g_autoptr(Map) map = roll_map(rm, i + 1);
        g_autoptr(Grid) owners = map_owners(map, 1, 0);
        g_autoptr(Hull) hull = hull_new(map, 1, owners);
        FOR_EACH (const Fitting, fitting, hull->fittings) {
            cr_assert(grid_is_all(owners, fitting->cells, NONE), "%s", LINES[i]);
            FOR_EACH (const Opening, opening, map->openings)
                cr_assert(opening->level > 1 ||
                              !rect_overlaps(fitting->cells, opening_cells_on_both_sides(opening)),
                          "%s", LINES[i]);
            fittings++;
        }
    }
    cr_assert_geq(fittings, COUNT_OF(LINES));
}

Test(decks, the_skin_does_not_close_round_an_airlock) {
    g_autoptr(rollmap) rm = workspace("loops theme=station");
    g_autoptr(Map) map = roll_map(rm, 725);
    g_autoptr(Grid) owners = map_owners(map, 1, 0);
    g_autoptr(Hull) hull = hull_new(map, 1, owners);
    cr_assert_eq(length_of(hull->skin), 1);
}

Test(decks, the_hull_lasts_through_a_map_file_a_graph_file_and_a_view) {
    static const char *const FORMS[][2] = {{"", "json"}, {"", "yaml"}, {"view=player", "json"}};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        g_autoptr(rollmap) maker = workspace("loops theme=station levels=2 %s", FORMS[i][0]);
        g_autoptr(Map) map = roll_map(maker, 1);
        g_autoptr(GString) file = write_map(maker, map, FORMS[i][1]);
        g_autoptr(rollmap) reader = workspace("render%s", i == 1 ? " seed=1" : "");
        g_autoptr(Map) again = read_map(reader, file->str);
        for (int level = 1; level <= 2; level++) {
            cr_assert(level_at(again->graph, level).has_hull, "%s", FORMS[i][1]);
            cr_assert_eq(level_at(again->graph, level).surround, SURROUND_AIR);
        }
    }
}

Test(decks, a_translation_without_words_for_a_hull_keeps_its_own) {
    scratch_write("old.yaml", "extend: en\nkey: {only-entrance: Entrada.}\n");
    run_ok("rollmap five-room --theme station --seed 1 -o new.md\n"
           "rollmap five-room --theme station --seed 1 --lang old.yaml -o old.md");
    assert_contains(scratch_read("new.md"), "by an airlock");
    assert_contains(scratch_read("old.md"), "Entrada.");
}

Test(decks, a_theme_may_drop_the_hull_but_not_turn_a_flight_into_a_door) {
    scratch_write("bunker.yaml", "extend: station\nhull: no\n");
    scratch_write("flat.yaml", "extend: station\nhull: {ways: {stairs: door}}\n");
    run_ok("rollmap five-room --theme bunker.yaml --seed 1 -o bunker.json\n"
           "! rollmap five-room --theme flat.yaml --seed 1 -o flat.json 2>error.txt");
    assert_contains(scratch_read("bunker.json"), "\"surround\": \"rock\"");
    assert_contains(scratch_read("error.txt"), "flat.yaml:2");
}
