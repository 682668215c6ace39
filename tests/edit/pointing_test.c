// The forms of steps that say just where, as a pointer does.
#include "edit/examples.h"

Test(edit_pointing, a_piece_moves_with_its_belongings) {
    g_autoptr(Map) map = edit_lodge("move round-table in 1 at 3,2 to 3,1", "");
    expect_things(map, 1,
                  "round-table 3,1 south; papers 0.5,2.5 turned 30; chair 3.38,2 turned 270; "
                  "chair 4.62,2 turned 80; mug 4.2,2");
}

Test(edit_pointing, a_piece_is_refused_where_it_cannot_stand) {
    expect_refusal("move round-table in 1 to 5,4",
                   "at 5,4 the round-table would not be wholly on the floor");
    expect_refusal("move barrel in 1 to 1,1", "room 1 has no barrel");
    expect_refusal("move round-table in 1 at 0,0 to 1,1", "room 1 has no round-table there");
}

Test(edit_pointing, a_small_thing_moves_to_the_middle_of_a_free_cell) {
    g_autoptr(Map) map = edit_lodge("move sack in 3 to 2,6 facing east", "");
    expect_things(map, 3, "barrel 0,7 south off -0.1,0.05 turned 20; sack 2.5,6.5 turned 270");
    expect_refusal("move sack in 3 to 9,9", "the cell 9,9 is no free floor of room 3");
}

Test(edit_pointing, a_resize_with_a_corner_moves_only_that_wall) {
    g_autoptr(Map) map = edit_lodge("resize 2 4x6 at 9,-2", "");
    expect_floor(map, 2, "9,-2 4x6");
    expect_refusal("resize 2 4x4 at 30,30",
                   "the new box must cover some of the old one, which starts at 9,0");
}

Test(edit_pointing, a_cell_picks_one_of_two_ways_between_the_same_ends) {
    g_autoptr(rollmap) reader = workspace("render seed=1");
    g_autoptr(Map) map = read_map(reader, "links: [outside - hall: door, outside - hall: arch]");
    g_autoptr(rollmap) rm = workspace("edit");
    for (int link = 0; link < 2; link++) {
        Point cell = door_of(map, link, space_named(map->graph, "hall")).cell;
        g_autofree char *step =
            g_strdup_printf("link 1 outside at %d,%d: portcullis", cell.x, cell.y);
        g_autoptr(Map) changed = edit_map(rm, map, step);
        cr_assert_eq(link_at(changed->graph, link)->way.kind, SYMBOL_PORTCULLIS);
        cr_assert_eq(link_at(changed->graph, !link)->way.kind,
                     link_at(map->graph, !link)->way.kind);
    }
    expect_refusal("link 1 2 at 0,4: arch",
                   "there is no such way at 0,4; leave out 'at' to make a new one");
    expect_refusal("unlink 1 2 at 0,4",
                   "there is no way straight from room 1 to room 2 at that cell");
}
