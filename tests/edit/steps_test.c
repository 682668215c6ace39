// An example of each step that changes walls, ways or words, and of its refusals.
#include "edit/examples.h"
#include "edit/unchanged.h"
#include "support/shell.h"

TestSuite(edit_steps, .init = scratch_open, .fini = scratch_close);

Test(edit_steps, move_takes_the_contents_along_and_digs_the_passage_again) {
    g_autoptr(Map) map = edit_lodge("move 2 east 2", "");
    expect_floor(map, 2, "11,0 4x4");
    expect_things(map, 2, "spinet 13,0 south off 0,-0.15; stool 13.5,0.8; candle 13.8,0.3");
    expect_way(map, "b",
               "locked door from hall to study; 6,1 5x1; door west of 11,1; open east of 5,1");
    expect_way(map, "d", "ladder from study to vault; ladder 12,3; ladder 12,3");
    g_autoptr(Map) sent = edit_lodge("move 2 to 9,2", "");
    expect_floor(sent, 2, "9,2 4x4");
    expect_way(sent, "b",
               "locked door from hall to study; 6,3 3x1; open east of 5,3; door west of 9,3");
}

Test(edit_steps, a_refused_move_names_the_nearest_that_can_be_done) {
    expect_refusal("move 2 west 4", "room 1 is in the way; it can move 3 west");
    expect_refusal("move 1 south 1", "room 3 is in the way; it can move 1 west");
    expect_refusal("move 2 to 5,0", "room 1 is in the way; it can move to 6,0");
    expect_refusal("move 9 east", "there is no room 9; the map's numbers go up to 4");
    expect_refusal(
        "move 2",
        "write this step as in 'move 4 east 3', 'move 4 to 12,7' or 'move statue in 4 to 12,7'");
}

Test(edit_steps, resize_keeps_the_ways_and_takes_a_piece_to_its_wall) {
    g_autoptr(Map) map = edit_lodge("resize 2 5x6", "");
    expect_floor(map, 2, "8,-1 5x6");
    expect_things(map, 2, "spinet 11,-1 south off 0,-0.15; stool 11.5,-0.2; candle 11.8,-0.7");
    expect_way(map, "b",
               "locked door from hall to study; 6,1 2x1; door west of 8,1; open east of 5,1");
    expect_words(map, 2, "Study; It smells of wax.; [One key is mute.]");
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) round = edit_lodge("shape 2 round", "");
    cr_expect_null(try_steps(rm, round, "resize 2 2x2"));
    cr_expect_str_eq(rollmap_error(rm),
                     "'resize 2 2x2': the shape 'round' needs at least 3x3 cells; it can be 3x3");
    map_free(
        edit_lodge("resize 2 1x1", "room 2 has no place left for its spinet, which is gone\n"));
}

Test(edit_steps, shape_stays_within_the_old_box) {
    g_autoptr(Map) map = edit_lodge("shape 2 round", "");
    cr_expect_eq(room_numbered(map, 2)->floor.shape, SHAPE_ROUND);
    expect_floor(map, 2, "10,0 2x4; 9,1 1x2; 12,1 1x2");
    expect_way(map, "d", "ladder from study to vault; ladder 10,1; ladder 10,1");
    expect_refusal("shape 3 rund", "unknown shape 'rund'; did you mean 'round'?");
}

Test(edit_steps, add_gives_the_next_number_and_a_passage) {
    g_autoptr(Map) map = edit_lodge("add room east of 2 size 3x3: Crypt", "");
    expect_floor(map, 5, "16,0 3x3");
    cr_expect_str_eq(room_numbered(map, 5)->identity.name, "Crypt");
    expect_way(map, "l8", "door from study to r7; 13,1 3x1; door east of 12,1; open west of 16,1");
    expect_refusal("add room up of 2",
                   "unknown direction 'up'; choose from north, east, south, west");
}

Test(edit_steps, a_room_that_cannot_be_added_is_offered_on_another_side) {
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) map = edit_lodge("resize 3 90x40", "");
    g_autoptr(Map) edited = try_steps(rm, map, "add room south of 1 size 3x3");
    cr_expect_null(edited);
    cr_expect_str_eq(
        rollmap_error(rm),
        "'add room south of 1 size 3x3': there is no space for such a room south of room 1; one of 3x3 fits to the west",
        "%s", rollmap_error(rm));
}

Test(edit_steps, remove_leaves_the_other_numbers_and_warns_of_what_is_lost) {
    g_autoptr(Map) map =
        edit_lodge("remove 2", "room 4 is now cut off, and cannot be reached from outside\n");
    cr_expect_eq(space_count(map->graph), 3);
    cr_expect_eq(link_count(map->graph), 2);
    cr_expect_eq(map->features->len, 2);
    cr_expect_eq(map->dressing->len, 5);
    expect_words(map, 4, "Vault; It is cold.");
    map_free(edit_lodge(
        "remove 3",
        "room 3 held the key to the way between room 1 and room 2, which now has none\n"));
    expect_refusal("remove 1-4", "a map needs at least one room");
}

Test(edit_steps, link_digs_a_way_or_changes_the_one_there) {
    g_autoptr(Map) dug = edit_lodge("link 2 3", "");
    expect_way(dug, "l7",
               "door from study to store; 10,4 1x3; 4,6 6x1; door south of 10,3; open east of 3,6");
    g_autoptr(Map) changed = edit_lodge("link 1 3: secret door", "");
    expect_way(changed, "c", "secret door from hall to store; door south of 1,4");
    g_autoptr(Map) opened = edit_lodge("link 3 outside", "");
    expect_way(opened, "l7", "door from outside to store; door east of 3,6");
    g_autoptr(Map) sunk = edit_lodge("link 1 4", "");
    expect_way(
        sunk, "l7",
        "stairs from hall to vault; 6,0 3x1; 4,0 2x1; open west of 9,0; stairs 4,0; stairs 4,0");
    expect_refusal("link 1 1", "a way must lead from room 1 to somewhere else");
}

Test(edit_steps, unlink_fills_the_passage_in) {
    g_autoptr(Map) map = edit_lodge(
        "unlink 1 2", "rooms 2 and 4 are now cut off, and cannot be reached from outside\n");
    expect_way(map, "b", "");
    cr_expect_eq(space_count(map->graph), 4);
    cr_expect_eq(map->openings->len, 2);
    expect_refusal("unlink 2 3", "there is no way straight from room 2 to room 3");
}

Test(edit_steps, name_note_and_secret_each_replace_their_own_words) {
    g_autoptr(Map) map = edit_lodge(
        "name 2: Music room\nnote 2: a draught blows\nsecret 1,3: A mouse.\nnote 3:", "");
    expect_words(map, 1, "Hall; Supper is laid.; [A mouse.]");
    expect_words(map, 2, "Music room; A draught blows.; [One key is mute.]");
    expect_words(map, 3, "Store; [A mouse.]");
    expect_refusal("name 2", "write this step as in 'name 4: Wine cellar'");
}

Test(edit_steps, pasted_text_loses_its_outer_spaces_and_has_its_accents_joined) {
    g_autoptr(Map) map = edit_lodge("note\u00a03:\u00a0a cafe\u0301\u00a0", "");
    expect_words(map, 3, "Store; A caf\u00e9.");
}

Test(edit_steps, number_and_renumber_keep_the_ids) {
    g_autoptr(Map) map = edit_lodge("number 1 12", "");
    cr_expect_str_eq(room_numbered(map, 12)->identity.id, "hall");
    g_autoptr(Map) closed =
        edit_lodge("number 1 12\nunlink 2 4\nremove 4\nnumber 3 7\nrenumber", "");
    cr_expect_str_eq(room_numbered(closed, 1)->identity.id, "hall");
    cr_expect_str_eq(room_numbered(closed, 2)->identity.id, "store");
    cr_expect_str_eq(room_numbered(closed, 3)->identity.id, "study");
    expect_refusal("number 1 2", "another room has the number 2; the next that is free is 5");
}

Test(edit_steps, turn_carries_offsets_angles_and_dressing) {
    g_autoptr(Map) map = edit_lodge("turn 90", "");
    expect_floor(map, 1, "3,0 5x6");
    expect_things(
        map, 1,
        "round-table 4,3 west; chair 5,3.38; chair 5,4.62 turned 170; mug 5,4.2 turned 90; papers 5.5,0.5 turned 120");
    expect_things(map, 3, "barrel 0,0 west off -0.05,-0.1 turned 20; sack 1.5,3.5 turned 90");
    expect_way(map, "a", "door from outside to hall; door east of 7,2");
    expect_refusal("turn 45", "a map turns by 90, 180 or 270 degrees, clockwise");
}

Test(edit_steps, flip_mirrors_offsets_angles_and_dressing) {
    g_autoptr(Map) map = edit_lodge("flip east-west", "");
    expect_floor(map, 1, "7,0 6x5");
    expect_things(
        map, 1,
        "round-table 8,2 south; chair 9.62,3 turned 90; chair 8.38,3 turned 280; mug 8.8,3; papers 12.5,2.5 turned 330");
    expect_things(map, 3, "barrel 12,7 south off 0.1,0.05 turned -20; sack 9.5,6.5");
    g_autoptr(Map) upended = edit_lodge("flip north-south", "");
    expect_things(upended, 3,
                  "barrel 0,0 north off -0.1,-0.05 turned -20; sack 3.5,1.5 turned 180");
}

Test(edit_steps, nothing_is_written_if_a_later_step_is_refused) {
    scratch_write("steps.txt", "# Two changes\r\nmove 2 east 1\r\n\r\nmove 2 west 5\r\n");
    Run refused = run("rollmap edit $ROOT/tests/fixtures/lodge.json --steps steps.txt -o out.json");
    cr_expect_neq(refused.status, 0);
    assert_contains(refused.err,
                    "steps.txt:4:1: 'move 2 west 5': room 1 is in the way; it can move 4 west");
    cr_expect_not(g_file_test(scratch_path("out.json"), G_FILE_TEST_EXISTS));
}

Test(edit_steps, every_released_map_can_be_edited) {
    static const char *const NAMES[] = {
        "cluster-map.json", "graph-map.json", "graph.yaml",    "imported-map.json",  "picture.html",
        "picture.png",      "picture.svg",    "ruin-map.json", "wilderness-map.json"};
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        g_autofree char *path = g_strconcat("tests/fixtures/released/1/", NAMES[i], NULL);
        g_autoptr(Map) map = open_map(path);
        g_autoptr(Map) turned =
            edit_map(rm, map, "turn 90\nflip east-west\nturn 90\nflip east-west");
        g_autofree char *change = find_any_change(map, turned);
        cr_expect_null(change, "%s: %s", NAMES[i], change);
        g_autoptr(Map) edited =
            edit_map(rm, map, "name 1: Porch\nput hidden trapdoor in 1\nremove 2");
        cr_expect_str_eq(room_numbered(edited, 1)->identity.name, "Porch");
        cr_expect_eq(count_things(edited, 1, "trapdoor"), count_things(map, 1, "trapdoor") + 1);
        cr_expect_eq(graph_find_number(edited->graph, 2, NULL), NONE);
    }
}
