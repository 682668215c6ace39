// What is done with a building or a town once it is made: edits, views, play and exports.
#include "edit/random_steps.h"
#include "support/houses.h"

#include "model/storeys.h"
#include "model/view.h"
#include "parse/terms.h"
#include "play/party_map.h"
#include "play/turn.h"

#include <jansson.h>
#include <string.h>

static const char *const LINES[] = {
    "building storeys=2", "building theme=tower", "cluster theme=tavern storeys=2 levels=2",
    "town places='smithy, 2 cottages'", "town places='shop, cottage' method=cluster"};

static const char FARM[] =
    "title: The Farm\n"
    "building: yes\n"
    "levels: {1: Eaves}\n"
    "rooms:\n"
    "  hall: {name: Hall, size: 6x5, storey: 0, secret-note: The deed is forged.}\n"
    "  dairy: {name: Dairy, size: 4x5, storey: 0, windows: no}\n"
    "  loft: {name: Loft, size: 6x5, storey: 1, windows: slits}\n"
    "  cellar: {name: Cellar, size: 4x4, storey: -1}\n"
    "  hoard: {name: Hoard, size: 3x3, storey: -1}\n"
    "  yard: {name: Yard, size: 7x6, storey: 0, enclosure: yard}\n"
    "  byre: {name: Byre, size: 4x3, storey: 0, enclosure: outbuilding}\n"
    "links:\n"
    "  - {from: outside, to: hall, porch: yes}\n"
    "  - hall - dairy - yard - byre\n"
    "  - hall - loft: stairs\n"
    "  - dairy - cellar: trapdoor\n"
    "  - cellar - hoard: secret door\n";

static Map *lay_out_farm(void) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    return read_map(rm, FARM);
}

// The farm is its first building.
static Map *roll_hamlet(void) {
    g_autoptr(rollmap) rm =
        with_file(workspace("town places='farm.yaml, smithy'"), "farm.yaml", FARM);
    return roll_map(rm, 1);
}

static int number_of(const Map *map, const char *id) {
    return space_at(map->graph, space_named(map->graph, id))->identity.number;
}

Test(houses_in_use, random_steps_change_only_what_they_name) {
    int done[STEP_KIND_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(Map) map = roll_from_line(LINES[i], 1);
        g_autoptr(Map) edited = run_random_steps(map, LINES[i], 1, 40, done);
        cr_assert_eq(length_of(edited->graph->buildings), length_of(map->graph->buildings));
        cr_assert_eq(length_of(edited->streets), length_of(map->streets));
    }
    int kinds = 0;
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++)
        kinds += done[kind] > 0;
    cr_assert_geq(2 * kinds, STEP_KIND_COUNT, "only %d kinds of step were done", kinds);
}

// From the start of the first street to the middle of the first room.
static double measure_way_to_street(const Map *town) {
    Rect room = space_bounds(space_at(town->graph, 0));
    return vec_distance(AT(AT(town->streets, Street, 0).points, Vec, 0),
                        (Vec){room.x + room.w / 2.0, room.y + room.h / 2.0});
}

Test(houses_in_use, storeys_and_streets_turn_and_flip_together) {
    static const char *const STEPS[] = {"turn 90", "turn 180", "flip east-west",
                                        "flip north-south"};
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) town = roll_hamlet();
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        g_autoptr(Map) turned = edit_map(rm, town, STEPS[i]);
        assert_playable(turned, 1);
        assert_stands_as_a_house(turned, STEPS[i]);
        cr_assert_float_eq(measure_way_to_street(turned), measure_way_to_street(town), 0.01, "%s",
                           STEPS[i]);
    }
}

Test(houses_in_use, an_edit_that_leaves_a_room_in_the_air_warns_of_it) {
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) map = lay_out_farm();
    g_autofree char *harmless = g_strdup_printf("name %d: Garret", number_of(map, "loft"));
    map_free(edit_map(rm, map, harmless));
    cr_assert_null(rollmap_next_warning(rm));
    g_autofree char *step =
        g_strdup_printf("add room south of %d size 9x9", number_of(map, "loft"));
    g_autoptr(Map) edited = edit_map(rm, map, step);
    assert_sound(edited, 1);
    g_autofree char *warnings = take_warnings(rm);
    assert_contains(warnings, "no floor beneath");
}

Test(houses_in_use, a_room_added_in_a_town_belongs_to_the_building_beside_it) {
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) town = roll_hamlet();
    int added = 0;
    FOR_SIDES (side) {
        g_autofree char *step = g_strdup_printf("add room %s of %d size 3x3: Crypt",
                                                SIDE_NAMES[side], number_of(town, "b1-hoard"));
        g_autoptr(Map) edited = try_steps(rm, town, step);
        if (!edited)
            continue;
        added++;
        assert_reads_back(edited, step);
        FOR_EACH (const Space, space, edited->graph->spaces)
            if (space->floor.level > graph_ground_level(edited->graph) &&
                g_strcmp0(space->identity.name, "Crypt") == 0)
                cr_assert_eq(space->identity.building, 1, "%s", step);
        g_autoptr(rollmap) viewer = workspace("render building=1");
        g_autoptr(GString) key = write_map(viewer, edited, "md");
        assert_contains(key->str, "Crypt");
    }
    cr_assert_gt(added, 0, "%s", rollmap_error(rm));
}

Test(houses_in_use, players_see_a_house_that_stands_but_none_of_its_secrets) {
    static const char *const FORMATS[] = {"json", "md", "html"};
    for (int is_town = 0; is_town < 2; is_town++) {
        g_autoptr(Map) map = is_town ? roll_hamlet() : lay_out_farm();
        g_autoptr(rollmap) gm = workspace("render");
        g_autoptr(rollmap) player = workspace("render view=player");
        for (int i = 0; i < COUNT_OF(FORMATS); i++) {
            g_autoptr(GString) whole = write_map(gm, map, FORMATS[i]);
            g_autoptr(GString) shown = write_map(player, map, FORMATS[i]);
            cr_assert(strstr(whole->str, "Hoard") && strstr(whole->str, "deed is forged"));
            cr_assert(!strstr(shown->str, "Hoard") && !strstr(shown->str, "hoard") &&
                          !strstr(shown->str, "deed is forged"),
                      "%s", FORMATS[i]);
        }
        g_autoptr(GString) saved = write_map(player, map, "json");
        g_autoptr(Map) view = read_map(gm, saved->str);
        cr_assert_lt(graph_room_count(view->graph), graph_room_count(map->graph));
        cr_assert_eq(count_storeys(view->graph), count_storeys(map->graph));
        cr_assert_eq(length_of(view->streets), length_of(map->streets));
        assert_flights_line_up(view, "the players' view");
        assert_windows_look_out(view, "the players' view");
        if (is_town)
            cr_assert_float_eq(measure_way_to_street(view), measure_way_to_street(map), 0.01);
    }
}

Test(houses_in_use, players_learn_nothing_of_a_building_that_is_not_revealed) {
    static const char *const FORMATS[] = {"json", "md", "html"};
    g_autoptr(Map) town = roll_hamlet();
    AT(town->graph->buildings, Building, 1).name = "Unvisited";
    g_autoptr(rollmap) rm = workspace("render view=player reveal=%d", number_of(town, "b1-hall"));
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        g_autoptr(GString) shown = write_map(rm, town, FORMATS[i]);
        cr_assert_gt(shown->len, 0);
        cr_assert(!strstr(shown->str, "Unvisited") && !strstr(shown->str, "smithy"), "%s",
                  FORMATS[i]);
    }
}

static int count_rooms_seen(const Game *game) {
    int count = 0;
    FOR_EACH (const int, space, game->seen)
        count += space_at(game->map->graph, *space)->identity.kind == SPACE_ROOM;
    return count;
}

Test(houses_in_use, an_automatic_player_reaches_every_room_of_every_building) {
    enum { MOST_TURNS = 50000 };
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(Game) game = game_new(roll_from_line(LINES[i], 1), "1");
        Random random = random_stream(1, STREAM_DICE);
        int rooms = graph_room_count(game->map->graph);
        while (count_rooms_seen(game) < rooms && game->turn < MOST_TURNS && game->choices->len)
            game_choose(game, random_below(&random, length_of(game->choices)));
        cr_assert_eq(count_rooms_seen(game), rooms, "%s: %d of %d rooms seen", LINES[i],
                     count_rooms_seen(game), rooms);
        g_autoptr(Map) view = game_view(game, true);
        assert_reads_back(view, LINES[i]);
    }
}

static int count_floor(const Map *map, int level) {
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    int count = 0;
    FOR_CELLS (cell, owners->bounds)
        count += grid_get(owners, cell) != NONE;
    return count;
}

Test(houses_in_use, other_tools_get_the_floor_of_every_storey) {
    static const char *const FORMATS[] = {"gridmapper", "textmapper"};
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(Map) map = roll_from_line(LINES[i], 1);
        for (int j = 0; j < COUNT_OF(FORMATS); j++) {
            g_autoptr(GString) text = write_map(rm, map, FORMATS[j]);
            g_autoptr(Map) back = read_map(rm, text->str);
            cr_assert_eq(graph_deepest_level(back->graph), graph_deepest_level(map->graph));
            for (int level = 1; level <= graph_deepest_level(map->graph); level++)
                cr_assert_eq(count_floor(back, level), count_floor(map, level), "%s, %s, level %d",
                             LINES[i], FORMATS[j], level);
            for (int number = 1; number <= graph_room_count(map->graph); number++)
                cr_assert_neq(graph_find_number(back->graph, number, NULL), NONE, "%s, %s, room %d",
                              LINES[i], FORMATS[j], number);
        }
    }
}

static Vec point_of(const json_t *point) {
    return (Vec){json_number_value(json_object_get(point, "x")),
                 json_number_value(json_object_get(point, "y"))};
}

static Vec middle_of(const Opening *opening) {
    Rect cells = opening_cells_on_both_sides(opening);
    return (Vec){cells.x + cells.w / 2.0, cells.y + cells.h / 2.0};
}

// Whether every door of a level has a portal, once the map is moved by `shift`. A secret one is
// wall.
static bool doors_have_portals(const Map *map, int level, const json_t *portals, Vec shift) {
    FOR_EACH (const Opening, door, map->openings) {
        bool is_met = door->level != level || door->kind != SYMBOL_DOOR ||
                      link_at(map->graph, door->link)->way.secret;
        Vec at = {middle_of(door).x + shift.x, middle_of(door).y + shift.y};
        for (size_t i = 0; !is_met && i < json_array_size(portals); i++)
            is_met = vec_distance(point_of(json_object_get(json_array_get(portals, i), "position")),
                                  at) < 0.3;
        if (!is_met)
            return false;
    }
    return true;
}

// One shift must suit all the storeys, or a token would jump as it takes the stairs.
Test(houses_in_use, tabletop_scenes_share_one_frame_and_have_a_portal_at_every_door) {
    for (int is_town = 0; is_town < 2; is_town++) {
        g_autoptr(Map) map = is_town ? roll_hamlet() : lay_out_farm();
        int levels = graph_deepest_level(map->graph);
        json_auto_t *scenes = json_array();
        for (int level = 1; level <= levels; level++) {
            g_autoptr(rollmap) rm = workspace("render cell=2 only-level=%d", level);
            g_autoptr(GString) text = write_map(rm, map, "uvtt");
            json_t *scene = json_loads(text->str, 0, NULL);
            cr_assert_eq(json_array_append_new(scenes, scene), 0);
            cr_assert_gt(json_array_size(json_object_get(scene, "line_of_sight")), 0);
            cr_assert(json_equal(json_object_get(scene, "resolution"),
                                 json_object_get(json_array_get(scenes, 0), "resolution")));
        }
        int fitting = 0;
        Rect shifts = {-20, -20, 40, 40};
        FOR_CELLS (shift, shifts) {
            bool fits = true;
            for (int level = 1; fits && level <= levels; level++)
                fits = doors_have_portals(
                    map, level, json_object_get(json_array_get(scenes, level - 1), "portals"),
                    (Vec){shift.x, shift.y});
            fitting += fits;
        }
        cr_assert_eq(fitting, 1, "%d shifts fit the %s", fitting, is_town ? "town" : "house");
    }
}

static int same_end(const Graph *graph, int end, const Graph *other) {
    return end_is_space(end) ? space_named(other, end_id(graph, end)) : end;
}

static void assert_same_rooms_and_links(const Graph *graph, const Graph *back, const char *what) {
    cr_assert_eq(graph_room_count(back), graph_room_count(graph), "%s", what);
    cr_assert_eq(link_count(back), link_count(graph), "%s", what);
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        const Link *copy = link_at(back, i);
        g_autofree char *way = way_words(link->way);
        g_autofree char *copied_way = way_words(copy->way);
        cr_assert(copy->from == same_end(graph, link->from, back) &&
                      copy->to == same_end(graph, link->to, back) && g_str_equal(way, copied_way),
                  "%s: link %d", what, i + 1);
    }
}

Test(houses_in_use, a_buildings_graph_file_lays_out_as_the_same_house) {
    for (int i = 0; i < 3; i++) {
        const char *what = i < 2 ? LINES[i] : "the farm";
        g_autoptr(Map) map = i < 2 ? roll_from_line(what, 1) : lay_out_farm();
        g_autoptr(rollmap) rm = workspace("render seed=2");
        g_autoptr(GString) text = write_map(rm, map, "yaml");
        g_autoptr(Map) back = read_map(rm, text->str);
        cr_assert_eq(back->graph->placer, PLACER_BUILDING, "%s", what);
        assert_playable(back, 2);
        assert_stands_as_a_house(back, what);
        assert_same_rooms_and_links(map->graph, back->graph, what);
        FOR_EACH (const Space, space, map->graph->spaces) {
            if (space->floor.dug_for != NONE)
                continue;
            const Space *copy = space_at(back->graph, space_named(back->graph, space->identity.id));
            cr_assert(copy->floor.level == space->floor.level &&
                          copy->floor.enclosure == space->floor.enclosure,
                      "%s: %s", what, space->identity.id);
        }
        cr_assert_eq(graph_ground_level(back->graph), graph_ground_level(map->graph));
        cr_assert_str_eq(level_at(back->graph, 1).name, level_at(map->graph, 1).name);
    }
}

Test(houses_in_use, a_graph_file_keeps_what_rooms_asked_of_their_windows) {
    g_autoptr(Map) map = lay_out_farm();
    g_autoptr(rollmap) rm = workspace("render seed=2");
    g_autoptr(GString) text = write_map(rm, map, "yaml");
    g_autoptr(Map) back = read_map(rm, text->str);
    const Graph *graph = back->graph;
    cr_expect_eq(space_at(graph, space_named(graph, "dairy"))->wish.windows.kind, WINDOWS_NONE);
    cr_expect_eq(space_at(graph, space_named(graph, "loft"))->wish.windows.kind, WINDOWS_SLITS);
}

Test(houses_in_use, a_towns_graph_file_keeps_its_rooms_and_warns_of_what_it_cannot_hold) {
    g_autoptr(Map) town = roll_hamlet();
    g_autoptr(rollmap) rm = workspace("render seed=2");
    g_autoptr(GString) text = write_map(rm, town, "yaml");
    assert_contains(rollmap_next_warning(rm), "no streets");
    g_autoptr(Map) back = read_map(rm, text->str);
    assert_sound(back, 2);
    assert_same_rooms_and_links(town->graph, back->graph, "the town");
}
