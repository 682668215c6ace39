// What the steps do with props, dressing and interiors.
#include "edit/examples.h"
#include "support/shell.h"

TestSuite(edit_props, .init = scratch_open, .fini = scratch_close);

Test(edit_props, put_sets_a_prop_on_a_cell_in_place_of_its_clutter) {
    g_autoptr(Map) map = edit_lodge("put spinet in 1 at 0,2 facing east", "");
    expect_things(
        map, 1,
        "round-table 3,2 south; spinet 0,2 east off -0.15,0; chair 3.38,3 turned 270; chair 4.62,3 turned 80; mug 4.2,3");
}

Test(edit_props, put_finds_places_that_spare_the_dressing) {
    g_autoptr(Map) map = edit_lodge("put 3 barrels in 3\nput round table in 4", "");
    cr_expect_eq(count_things(map, 3, "barrel"), 4);
    cr_expect_eq(count_things(map, 3, "sack"), 1);
    cr_expect_eq(count_things(map, 4, "round-table"), 1);
}

Test(edit_props, in_a_full_room_put_ousts_only_what_an_interior_gave) {
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) map = edit_lodge("put 10 barrels in 3", "");
    cr_expect_null(try_steps(rm, map, "put statue in 3"));
    SpaceWish *wish = &room_numbered(map, 3)->wish;
    wish->interior_name = "cellarage";
    cr_expect_null(try_steps(rm, map, "put statue in 3"));
    g_array_set_size(wish->furnishings, 0);
    g_autoptr(Map) edited = edit_map(rm, map, "put statue in 3");
    g_autofree char *warnings = take_warnings(rm);
    cr_expect_str_eq(warnings, "room 3 has no place left for its barrel, which is gone\n");
    cr_expect_eq(count_things(edited, 3, "statue"), 1);
    cr_expect_eq(count_things(edited, 3, "barrel"), 10);
}

Test(edit_props, clutter_stays_on_a_hidden_thing) {
    g_autoptr(Map) map = edit_lodge("put hidden trapdoor in 1 at 0,2", "");
    cr_expect_eq(count_things(map, 1, "trapdoor"), 1);
    cr_expect_eq(count_things(map, 1, "papers"), 1);
}

Test(edit_props, a_refused_put_names_the_nearest_cell_count_or_prop) {
    expect_refusal("put statue in 1 at 3,2",
                   "the cell 3,2 is taken in room 1; the statue can stand at 3,1");
    expect_refusal("put statue in 1 at 2,0",
                   "the cell 2,0 is in front of a way out of room 1; the statue can stand at 1,0");
    expect_refusal("put 30 barrels in 3", "room 3 has no place for so many; it can take 10");
    expect_refusal("put spinnet in 1", "unknown feature 'spinnet'; did you mean 'spinet'?");
    expect_refusal("put person in 1", "a person is no prop; name them in a note");
}

Test(edit_props, take_removes_a_piece_with_its_belongings) {
    g_autoptr(Map) map = edit_lodge("take table from 1\ntake spinet from 2", "");
    expect_things(map, 1, "papers 0.5,2.5 turned 30");
    expect_things(map, 2, "");
}

Test(edit_props, take_removes_dressing) {
    g_autoptr(Map) one = edit_lodge("take chair from 1 at 3,3\ntake papers from 1", "");
    expect_things(one, 1, "round-table 3,2 south; chair 4.62,3 turned 80; mug 4.2,3");
    g_autoptr(Map) all = edit_lodge("take chairs from 1", "");
    expect_things(all, 1, "round-table 3,2 south; mug 4.2,3; papers 0.5,2.5 turned 30");
}

Test(edit_props, a_refused_take_lists_what_is_there) {
    expect_refusal(
        "take bed from 1",
        "room 1 has no bed; it has: round-table at 3,2, chair at 3,3, mug at 4,3, papers at 0,2");
    expect_refusal("take ladder from 2", "that is a way out of room 2, which 'unlink' removes");
}

Test(edit_props, dressing_leaves_a_new_doorway_and_lost_floor) {
    g_autoptr(Map) opened = edit_lodge("link 3 outside", "");
    expect_things(opened, 3, "barrel 0,7 south off -0.1,0.05 turned 20");
    g_autoptr(Map) shrunk = edit_lodge("resize 1 4x5", "");
    expect_floor(shrunk, 1, "1,0 4x5");
    expect_things(
        shrunk, 1,
        "round-table 3,2 south; chair 3.38,3 turned 270; chair 4.62,3 turned 80; mug 4.2,3");
}

Test(edit_props, a_displaced_table_keeps_its_id_chairs_and_crockery) {
    g_autoptr(Map) map = edit_lodge("resize 1 3x5", "");
    expect_floor(map, 1, "1,0 3x5");
    expect_things(
        map, 1,
        "round-table 2,2 south; chair 2.38,3 turned 270; chair 3.62,3 turned 80; mug 3.2,3");
    FOR_EACH (const Feature, piece, map->features)
        cr_expect_eq(g_str_equal(piece->id, "table"), piece->kind == SYMBOL_TABLE);
}

// Its only room has an interior and a prop that nothing else has.
static const char THEME[] =
    "name: band\n"
    "props: {drum: {size: 0.6, solids: [oval 0.6 top 0.5 leather]}}\n"
    "groups: {kit: {size: 1x1, pieces: [drum at 0 0.4, mug on 0.5 at 0 0.4]}}\n"
    "interiors: {stage: {floor: tiles, groups: [2 kit]}}\n"
    "tunnels:\n"
    "  rooms:\n"
    "    1: &room {name: Stage, size: 5x5, text: It echoes, features: [bed]}\n"
    "    2: *room\n"
    "    3: *room\n"
    "    4: *room\n"
    "  doors: [door]\n";

// The map goes through its file, which holds no interior of a theme.
static Map *edit_with_theme(Map *map, const char *steps) {
    g_autoptr(rollmap) rm = workspace("edit seed=1 theme=%s", scratch_write("band.yaml", THEME));
    g_autoptr(Map) edited = edit_map(rm, map, steps);
    g_autoptr(GString) saved = write_map(rm, edited, "json");
    return read_map(rm, saved->str);
}

static void expect_stage(const Map *map, int room) {
    expect_words(map, room, "Stage; It echoes.");
    cr_expect_eq(room_numbered(map, room)->contents.flooring, FLOORING_TILES);
    cr_expect_eq(count_things(map, room, "drum"), 2);
    cr_expect_eq(count_things(map, room, "mug"), 2);
    cr_expect_eq(count_things(map, room, "bed"), 1);
}

Test(edit_props, put_and_take_know_the_props_of_the_theme) {
    g_autoptr(Map) lodge = edit_lodge("", "");
    g_autoptr(Map) map = edit_with_theme(lodge, "put 2 drums in 4\nput spinet in 4");
    cr_expect_eq(count_things(map, 4, "drum"), 2);
    cr_expect_eq(count_things(map, 4, "spinet"), 1);
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) cleared = edit_map(rm, map, "take drum from 4");
    cr_expect_eq(count_things(cleared, 4, "drum"), 1);
}

Test(edit_props, added_rerolled_and_regrown_rooms_get_their_interior) {
    g_autoptr(Map) lodge = edit_lodge("", "");
    g_autoptr(Map) map = edit_with_theme(lodge, "add room east of 2\nreroll 1\nregrow 2");
    expect_stage(map, 5);
    expect_stage(map, 1);
    expect_floor(map, 1, "0,0 6x5");
    cr_expect_eq(count_things(map, 1, "chair") + count_things(map, 1, "papers"), 0);
    expect_stage(map, 2);
    cr_expect_eq(space_cell_count(room_numbered(map, 2)), 25);
    cr_expect_eq(count_things(map, 2, "spinet") + count_things(map, 2, "stool"), 0);
    expect_things(map, 3, "barrel 0,7 south off -0.1,0.05 turned 20; sack 3.5,6.5");
}

Test(edit_props, a_resized_room_from_a_file_gets_its_interior_afresh_and_keeps_what_was_put) {
    g_autoptr(Map) lodge = edit_lodge("", "");
    g_autoptr(Map) saved = edit_with_theme(lodge, "reroll 1\nput statue in 1\ntake drums from 1");
    cr_expect_eq(count_things(saved, 1, "drum") + count_things(saved, 1, "mug"), 0);
    g_autoptr(Map) saved_again = edit_with_theme(saved, "move 2 east 1");
    g_autoptr(Map) map = edit_with_theme(saved_again, "resize 1 7x7");
    expect_stage(map, 1);
    cr_expect_eq(count_things(map, 1, "statue"), 1);
    FOR_EACH (const Feature, old, saved->features)
        FOR_EACH (const Feature, piece, map->features)
            if (piece->link == NONE && piece->kind == old->kind &&
                (old->kind == SYMBOL_STATUE || old->kind == SYMBOL_BED))
                cr_expect_str_eq(piece->id, old->id);
}
