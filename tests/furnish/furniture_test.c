
#include "prop/group.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(furniture, .init = scratch_open, .fini = scratch_close);

static const char *const LINES[] = {"cluster theme=castle",
                                    "cluster theme=monastery",
                                    "cluster theme=manor",
                                    "cluster theme=tavern",
                                    "cluster theme=lair",
                                    "cluster theme=station",
                                    "loops theme=dungeon",
                                    "loops theme=tomb",
                                    "loops theme=mine",
                                    "loops theme=sewer",
                                    "loops theme=station",
                                    "five-room",
                                    "seven-room theme=tomb",
                                    "tunnels",
                                    "ruin",
                                    "cluster theme=wilderness"};

static Map *lay_out(const char *graph, int seed) {
    g_autoptr(rollmap) rm = workspace("render seed=%d", seed);
    return read_map(rm, graph);
}

static int count_things(const Map *map, const Space *room, const char *name) {
    g_autoptr(Grid) floor = space_grid(room, 0);
    int count = 0;
    FOR_EACH (const Feature, piece, map->features)
        count += piece->level == room->floor.level && piece->kind != SYMBOL_PERSON &&
                 !symbol_is(piece->kind, ROLE_FLIGHT) &&
                 grid_get(floor, (Point){piece->cells.x, piece->cells.y}) == 0 &&
                 (!name || strcmp(feature_name(piece), name) == 0);
    FOR_EACH (const Dressing, piece, map->dressing)
        count += piece->level == room->floor.level && grid_get(floor, dressing_cell(piece)) == 0 &&
                 (!name || strcmp(piece->prop->name, name) == 0);
    return count;
}

Test(furniture, most_rooms_hold_eight_things_and_what_their_words_name) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        int rooms = 0;
        int full = 0;
        int lacking = 0;
        for (int seed = 1; seed <= 15; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            assert_playable(map, seed);
            FOR_EACH (const Space, room, map->graph->spaces) {
                bool lacks = false;
                FOR_EACH (const Furnishing, wanted, room->wish.furnishings)
                    lacks |= wanted->left_out && !wanted->is_spare;
                rooms += room->identity.kind == SPACE_ROOM;
                full += room->identity.kind == SPACE_ROOM && count_things(map, room, NULL) >= 8;
                lacking += lacks;
            }
        }
        cr_expect_gt(2 * full, rooms, "%s: %d of %d", LINES[i], full, rooms);
        cr_expect_lt(25 * lacking, rooms, "%s: %d of %d lack something", LINES[i], lacking, rooms);
    }
}

Test(furniture, words_that_name_what_cannot_fit_give_way_to_others) {
    const char *theme = scratch_write(
        "own.yaml", "extend: dungeon\n"
                    "props:\n  whale: {size: 11x11, solids: [oval 11 11 bone]}\n"
                    "dungeon:\n  roles:\n    reward: [{name: Hoard, size: 5x5, text: <sight>}]\n"
                    "tables:\n  sight:\n"
                    "    - {text: A whale, secret: It sleeps, features: [whale, anvil]}\n"
                    "    - {text: A well, features: [well]}\n");
    g_autoptr(rollmap) rm = workspace("five-room theme=%s", theme);
    int hoards = 0;
    for (int seed = 1; seed <= 12; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        FOR_EACH (const Space, room, map->graph->spaces) {
            if (g_strcmp0(room->identity.name, "Hoard") != 0)
                continue;
            hoards++;
            cr_assert_str_eq(AT(room->contents.notes, Note, 0).text, "A well.");
            FOR_EACH (const Note, note, room->contents.notes)
                cr_assert_str_neq(note->text, "It sleeps.");
            cr_assert(count_things(map, room, "well") == 1 && !count_things(map, room, "anvil"));
        }
    }
    cr_assert_eq(hoards, 12);
}

Test(furniture, a_walls_event_is_rolled_again_after_its_generator_has_gone) {
    GString *theme = g_string_new("extend: castle\n"
                                  "props:\n  whale: {size: 12x12, solids: [oval 12 12 bone]}\n"
                                  "cluster:\n  pairs:\n");
    for (int face = 1; face <= 6; face++)
        g_string_append_printf(theme, "    %d-6: {text: <sight>}\n", face);
    g_string_append(theme, "tables:\n  sight: [{text: A whale, features: [whale]}, A draught]\n");
    g_autofree char *text = g_string_free(theme, FALSE);
    g_autoptr(rollmap) rm = workspace("cluster theme=%s", scratch_write("own.yaml", text));
    int draughts = 0;
    for (int seed = 1; seed <= 5; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        FOR_EACH (const Space, room, map->graph->spaces) {
            FOR_EACH (const Note, note, room->contents.notes) {
                cr_assert_str_neq(note->text, "A whale.");
                draughts += strcmp(note->text, "A draught.") == 0;
            }
        }
    }
    cr_assert_gt(draughts, 5);
}

Test(furniture, the_first_choice_that_fits_is_taken_and_a_boat_lies_in_its_pool) {
    static const char GRAPH[] =
        "groups:\n  afloat: {place: water, size: 1x1, pieces: [barrel]}\n"
        "  vast: {size: 20x20, pieces: [throne]}\n"
        "interiors:\n  own: {groups: [afloat, vast>anvil>chest]}\n"
        "rooms:\n  a: {size: 9x9, interior: own, features: [water]}\nlinks: [outside - a]\n";
    for (int seed = 1; seed <= 8; seed++) {
        g_autoptr(Map) map = lay_out(GRAPH, seed);
        Rect found[SYMBOL_COUNT] = {0};
        FOR_EACH (const Feature, piece, map->features)
            found[piece->kind] = found[piece->kind].w ? found[piece->kind] : piece->cells;
        cr_assert(found[SYMBOL_ANVIL].w && !found[SYMBOL_CHEST].w && !found[SYMBOL_THRONE].w);
        cr_assert(rect_overlaps(found[SYMBOL_WATER], found[SYMBOL_BARREL]));
    }
}

Test(furniture, a_typed_room_is_furnished_by_its_name_unless_it_lists_features) {
    g_autoptr(Map) map = lay_out("rooms:\n"
                                 "  a: {name: Old library, size: 6x6}\n"
                                 "  b: {name: Library, size: 6x6, features: [anvil]}\n"
                                 "  c: {name: Library, size: 6x6, features: []}\n"
                                 "  d: {name: Xyzzy, size: 6x6, interior: library}\n"
                                 "  e: {name: Xyzzy, size: 6x6}\n"
                                 "links: [outside - a, a - b, b - c, c - d, d - e]\n",
                                 1);
    const Space *rooms[5];
    for (int i = 0; i < COUNT_OF(rooms); i++)
        rooms[i] = space_at(map->graph, space_named(map->graph, (char[]){(char)('a' + i), '\0'}));
    cr_assert_gt(count_things(map, rooms[0], "bookcase"), 0);
    cr_assert(count_things(map, rooms[1], NULL) == 1 && count_things(map, rooms[1], "anvil") == 1);
    cr_assert_eq(count_things(map, rooms[2], NULL), 0);
    cr_assert_gt(count_things(map, rooms[3], "bookcase"), 0);
    cr_assert_eq(count_things(map, rooms[4], NULL), 0);
}

Test(furniture, a_formal_room_is_its_own_mirror_image) {
    static const char GRAPH[] =
        "interiors:\n  own: {formal: yes, groups: [altar, 4 statue, 2 bench]}\n"
        "rooms:\n  a: {size: 9x9, interior: own}\nlinks: [outside - a]\n";
    for (int seed = 1; seed <= 10; seed++) {
        g_autoptr(Map) map = lay_out(GRAPH, seed);
        Point twice = rect_double_centre(space_bounds(space_at(map->graph, 0)));
        bool is_sideways = side_is_east_or_west(door_of(map, 0, 0).side);
        cr_assert_eq(count_things(map, space_at(map->graph, 0), NULL), 7);
        FOR_EACH (const Feature, piece, map->features) {
            Point at = rect_double_centre(piece->cells);
            Point image = {is_sideways ? at.x : 2 * twice.x - at.x,
                           is_sideways ? 2 * twice.y - at.y : at.y};
            bool has_image = piece->link != NONE;
            FOR_EACH (const Feature, other, map->features)
                has_image |= other->kind == piece->kind &&
                             point_distance(rect_double_centre(other->cells), image) == 0;
            cr_assert(has_image, "seed %d: %s", seed, feature_name(piece));
        }
    }
}

Test(furniture, a_hidden_thing_moves_nothing_that_players_see) {
    g_autoptr(rollmap) writer = workspace("render view=player");
    for (int seed = 1; seed <= 10; seed++) {
        g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func(g_free);
        for (int hides = 0; hides < 2; hides++) {
            g_autofree char *graph = g_strdup_printf(
                "rooms:\n  a: {size: 7x6, interior: store, features: [anvil%s]}\n"
                "  b: {size: 6x6, interior: library}\nlinks: [outside - a, a - b]\n",
                hides ? ", hidden chest, hidden trapdoor" : "");
            g_autoptr(Map) map = lay_out(graph, seed);
            cr_assert_eq(count_things(map, space_at(map->graph, 0), "trapdoor"), hides);
            g_ptr_array_add(views, g_string_free(write_map(writer, map, "json"), FALSE));
        }
        cr_assert_str_eq(views->pdata[0], views->pdata[1], "seed %d", seed);
    }
}

// The cells along the walls of a room that have nothing on them, and no door that players see.
static int count_bare_wall_cells(const Map *map, const Space *room) {
    g_autoptr(Grid) floor = space_grid(room, 0);
    g_autoptr(Grid) bare = space_grid(room, 0);
    FOR_EACH (const Feature, piece, map->features)
        if (!piece->secret)
            grid_fill(bare, piece->cells, NONE);
    FOR_EACH (const Dressing, piece, map->dressing)
        grid_fill(bare, rect_of_cell(dressing_cell(piece)), NONE);
    FOR_EACH (const Opening, door, map->openings)
        if (door->link == NONE || !link_at(map->graph, door->link)->way.secret)
            grid_fill(
                bare,
                rect_union(opening_cells(door), rect_move(opening_cells(door), door->side, 1)),
                NONE);
    int count = 0;
    FOR_CELLS (cell, floor->bounds)
        count +=
            grid_get(bare, cell) == 0 && !grid_is_all(floor, rect_grow(rect_of_cell(cell), 1), 0);
    return count;
}

Test(furniture, the_gap_before_a_secret_door_is_one_of_several) {
    static const char *const INTERIORS[] = {"library", "store", "barracks", "crypt"};
    int with_three = 0;
    for (int seed = 1; seed <= 60; seed++) {
        g_autofree char *graph =
            g_strdup_printf("rooms:\n  a: {size: %dx5, interior: %s}\n  b: {size: 3}\n"
                            "links: [outside - a, {a - b: secret door}]\n",
                            5 + seed % 3, INTERIORS[seed % COUNT_OF(INTERIORS)]);
        g_autoptr(Map) map = lay_out(graph, seed);
        int gaps = count_bare_wall_cells(map, space_at(map->graph, 0));
        cr_assert_geq(gaps, 2, "seed %d", seed);
        with_three += gaps >= 3;
    }
    cr_assert_geq(with_three, 54);
}

Test(furniture, a_search_names_a_hidden_prop_and_not_its_stand_in) {
    scratch_write("plan.yaml", "props:\n  war-drum: {size: 0.8, solids: [oval 0.8 0.8 leather]}\n"
                               "rooms:\n  a: {size: 5, features: [hidden war-drum]}\n"
                               "links: [outside - a]\n");
    assert_contains(run_ok("rollmap render plan.yaml --seed 1 -o map.json;"
                           "yes 2 | head -20 | rollmap explore map.json --seed 1")
                        .out,
                    "hidden: war drum.");
}

static bool is_niche(const Grid *owners, Point cell, Side back, int space) {
    return grid_get(owners, cell) == space &&
           grid_get(owners, point_step(cell, side_turn(back, 1))) != space &&
           grid_get(owners, point_step(cell, side_turn(back, -1))) != space;
}

Test(furniture, nothing_long_stands_with_its_back_across_a_niche) {
    int long_pieces = 0;
    for (int seed = 1; seed <= 40; seed++) {
        g_autoptr(rollmap) rm = workspace("loops theme=%s", seed % 2 ? "sewer" : "tomb");
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Grid) owners = map_owners(map, 1, 2);
        FOR_EACH (const Feature, piece, map->features) {
            Side back = side_opposite(piece->facing);
            Rect behind = rect_move(rect_edge(piece->cells, back), back, 1);
            int space = grid_get(owners, (Point){piece->cells.x, piece->cells.y});
            bool has_no_back = piece->prop && (piece->prop->spot == SPOT_CENTRE ||
                                               piece->prop->spot == SPOT_OPEN_FLOOR);
            if (!feature_is_solid(piece) || has_no_back || behind.w * behind.h < 2)
                continue;
            long_pieces++;
            FOR_CELLS (cell, behind)
                cr_expect_not(is_niche(owners, cell, back, space), "seed %d: %s", seed,
                              feature_name(piece));
        }
    }
    cr_assert_gt(long_pieces, 100);
}

Test(furniture, a_busy_group_stands_once_however_often_it_is_listed) {
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Map) map =
            lay_out("groups:\n"
                    "  picnic: {place: floor, size: 3x2, pieces: [anvil, mug, jug, bowl, plate]}\n"
                    "interiors:\n"
                    "  field: {groups: [2 picnic, picnic]}\n"
                    "rooms: {a: {size: 12x12, interior: field}}\n",
                    seed);
        int anvils = 0;
        FOR_EACH (const Feature, piece, map->features)
            anvils += g_str_equal(feature_name(piece), "anvil");
        cr_expect_eq(anvils, 1, "seed %d", seed);
    }
}

Test(furniture, no_table_stands_at_either_end_of_an_inns_stairs) {
    g_autoptr(rollmap) rm = workspace("building theme=tavern");
    g_autoptr(Map) map = roll_map(rm, 1701);
    FOR_EACH (const Feature, flight, map->features) {
        if (flight->kind != SYMBOL_STAIRS)
            continue;
        Rect ends = rect_union(rect_move(flight->cells, flight->facing, 1),
                               rect_move(flight->cells, flight->facing, -1));
        FOR_EACH (const Feature, piece, map->features)
            cr_expect(piece->level != flight->level || piece->kind != SYMBOL_TABLE ||
                      !rect_overlaps(piece->cells, ends));
    }
}
