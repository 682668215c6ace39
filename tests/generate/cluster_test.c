#include "base/union_find.h"
#include "generate/cluster.h"
#include "generate/cluster_odds.h"
#include "model/walk.h"
#include "support/maps.h"

#include <string.h>

static Graph *roll_graph(rollmap *rm, int seed, int rooms, int levels, bool strict) {
    Request request = {.theme = workspace_theme(rm, NULL),
                       .seed = seed,
                       .rooms = rooms,
                       .rooms_given = true,
                       .levels = levels,
                       .strict = strict};
    Graph *graph = generate_cluster(&request, NULL);
    cr_assert_not_null(graph);
    return graph;
}

typedef struct {
    int dice, tops[7], norths[7][7];
    int walls[7], pairs[7][7][7]; // by top, lower face and higher face
    int outer_walls[7], edges[7][7];
} Tally;

static void tally_rolls(Tally *tally, const Graph *graph) {
    FOR_EACH (const Roll, roll, graph->log->rolls) {
        int top = space_at(graph, space_named(graph, roll->subject))->identity.die.top;
        const int *faces = roll->faces;
        if (strcmp(roll->rule, "cluster.die") == 0) {
            tally->dice++;
            tally->tops[faces[0]]++;
            tally->norths[faces[0]][faces[1]]++;
        } else if (strcmp(roll->rule, "cluster.pair") == 0 && roll->side == SIDE_EAST) {
            // One wall of each die, so that the trials are independent.
            tally->walls[top]++;
            tally->pairs[top][MIN(faces[0], faces[1])][MAX(faces[0], faces[1])]++;
        } else if (strcmp(roll->rule, "cluster.edge") == 0 && roll->side == SIDE_NORTH) {
            tally->outer_walls[top]++;
            tally->edges[top][faces[0]]++;
        }
    }
}

// Worked out afresh: a side face is never the top or its opposite.
static bool can_show(int top, int face) {
    return face != top && face != 7 - top;
}

// A theme pushes chosen rooms together, and a neighbour never shows its own top. So pairs have the
// table's odds only where dice lie as they fell.
static void assert_odds_of_top(const Tally *tally, int top, bool lie_as_they_fell) {
    assert_odds(tally->tops[top], tally->dice, 1.0 / 6, "a top face");
    for (int low = 1; low <= 6; low++) {
        assert_odds(tally->norths[top][low], tally->dice, can_show(top, low) / 24.0, "a position");
        assert_odds(tally->edges[top][low], tally->outer_walls[top], can_show(top, low) / 4.0,
                    "an outward face");
        for (int high = low; high <= 6; high++) {
            int ways = can_show(top, low) + (low != high && can_show(top, high));
            cr_assert_eq(pair_odds(top, low, high), ways);
            if (lie_as_they_fell)
                assert_odds(tally->pairs[top][low][high], tally->walls[top], ways / 24.0, "a pair");
        }
    }
}

Test(cluster, the_log_holds_the_odds_of_real_dice_in_either_mode) {
    g_autoptr(rollmap) rm = workspace("cluster");
    for (int strict = 0; strict < 2; strict++) {
        Tally tally = {0};
        for (int seed = 1; seed <= 1500; seed++) {
            g_autoptr(Graph) graph = roll_graph(rm, seed + 10000 * strict, 16, 1, strict);
            tally_rolls(&tally, graph);
        }
        for (int top = 1; top <= 6; top++)
            assert_odds_of_top(&tally, top, strict);
        cr_assert_eq(tally.pairs[3][3][3], 0, "there is no duel in a kitchen's wall");
    }
    cr_assert(pair_odds(3, 3, 3) == 0 && pair_odds(3, 1, 3) == 1);
    cr_assert(pair_odds(2, 3, 3) == 1 && pair_odds(2, 1, 3) == 2);
}

// Two dice side by side, whose touching faces are `west` and `east`.
static Map *roll_pair(int west, int east) {
    g_autoptr(GString) dice = g_string_new(NULL);
    for (int die = 0; die < 2; die++) {
        int position = 0;
        while (cube_in_position(position).sides[die ? SIDE_WEST : SIDE_EAST] != (die ? east : west))
            position++;
        g_string_append_printf(dice, "%d%d ", cube_in_position(position).top,
                               cube_in_position(position).sides[SIDE_NORTH]);
    }
    g_autoptr(rollmap) rm = workspace("cluster strict dice='%s'", dice->str);
    return roll_map(rm, 1);
}

Test(cluster, the_castle_reads_pairs_as_published) {
    static const struct {
        int faces[2];
        const char *way;
    } CASES[] = {{{1, 1}, "door"},         {{1, 2}, "locked door"},
                 {{3, 1}, "arch"},         {{1, 4}, "heavily locked door"},
                 {{5, 1}, "trapped door"}, {{1, 6}, "locked trapped door"},
                 {{2, 2}, NULL},           {{3, 2}, NULL},
                 {{2, 4}, "door"},         {{2, 5}, "secret door"},
                 {{2, 6}, "door"},         {{3, 3}, "door"},
                 {{4, 3}, "door"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(Map) map = roll_pair(CASES[i].faces[0], CASES[i].faces[1]);
        const Link *link = link_between(map->graph, 0, 1);
        g_autofree char *way = link ? way_words(link->way) : NULL;
        cr_assert_eq(g_strcmp0(way, CASES[i].way), 0, "%d-%d is %s", CASES[i].faces[0],
                     CASES[i].faces[1], way ? way : "wall");
    }
}

static bool mentions(const Space *room, const char *word) {
    FOR_EACH (const Note, note, room->contents.notes)
        if (strstr(note->text, word))
            return true;
    return false;
}

// The touching faces are 3 and 3. Only one die of each pair has a 2, the door, on an outer side.
Test(cluster, an_event_is_in_the_room_farther_from_the_entrance) {
    static const char *const DICE[] = {"15 26", "21 12"};
    for (int far = 0; far < 2; far++) {
        g_autoptr(rollmap) rm = workspace("cluster dice='%s'", DICE[!far]);
        g_autoptr(Map) map = roll_map(rm, 1);
        cr_assert_not_null(link_between(map->graph, END_OUTSIDE, !far));
        cr_assert(mentions(space_at(map->graph, far), "duel"));
        cr_assert_not(mentions(space_at(map->graph, !far), "duel"));
    }
}

static int count_adjusted(const Graph *graph, const char *word) {
    int count = 0;
    FOR_EACH (const Link, link, graph->links)
        count += link->adjusted && strstr(link->adjusted, word);
    return count;
}

// The parts between which a party must go outside, or jump with no way back.
static int count_parts(const Graph *graph) {
    int parts = space_count(graph);
    g_autoptr(UnionFind) sets = union_find_new(parts);
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) && !link->way.one_way)
            parts -= union_find_join(sets, link->from, link->to);
    return parts;
}

Test(cluster, every_theme_gives_one_piece_and_no_drop_without_a_foot) {
    static const char *const THEMES[] = {"castle",  "lair",   "manor",     "monastery",
                                         "station", "tavern", "wilderness"};
    int jumps = 0;
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        g_autoptr(rollmap) rm = workspace("cluster theme=%s", THEMES[i]);
        bool has_levels = !workspace_theme(rm, NULL)->cluster.is_country;
        for (int seed = 1; seed <= 200; seed++) {
            g_autoptr(Graph) graph = roll_graph(rm, seed, 10, has_levels ? 2 - seed % 2 : 1, false);
            cr_assert_eq(count_parts(graph), 1, "%s, seed %d", THEMES[i], seed);
            FOR_EACH (const Link, link, graph->links)
                jumps += link->way.kind == SYMBOL_DROP;
        }
    }
    cr_assert_gt(jumps, 0);
}

// The touching faces are 6 and 6, which in a lair is a drop.
Test(cluster, a_drop_between_two_rooms_leads_one_way_unless_it_is_the_only_way) {
    for (int strict = 0; strict < 2; strict++) {
        g_autoptr(rollmap) rm =
            workspace("cluster theme=lair dice='236 231' %s", strict ? "strict" : "");
        g_autoptr(Map) map = roll_map(rm, 1);
        assert_sound(map, 1);
        const Link *link = link_between(map->graph, 0, 1);
        cr_assert_eq(link->way.kind, strict ? SYMBOL_DROP : SYMBOL_DOOR);
        cr_assert_eq(link->way.one_way, strict);
        cr_assert_eq(link->adjusted == NULL, strict);
        g_autoptr(GString) key = write_map(rm, map, "md");
        cr_assert_eq(strstr(key->str, "A drop leads east") != NULL, strict);
        cr_assert_null(strstr(key->str, "opens on a sheer drop"));
    }
}

// Maps that 0.1.0 saved have such a drop.
Test(cluster, a_drop_without_a_link_is_told_only_from_its_top) {
    g_autoptr(rollmap) rm = workspace("cluster theme=lair strict dice='236 231'");
    g_autoptr(Map) map = roll_map(rm, 1);
    FOR_EACH (Opening, opening, map->openings)
        if (opening->kind == SYMBOL_DROP)
            opening->link = NONE;
    g_autoptr(GString) key = write_map(rm, map, "md");
    assert_contains(key->str, "The east wall opens on a sheer drop");
    cr_assert_null(strstr(key->str, "The west wall opens"));
}

Test(cluster, playability_changes_no_roll_and_opens_the_fewest_walls) {
    // This theme wishes nothing of its rooms, so its dice lie alike in both modes.
    g_autoptr(rollmap) rm = workspace("cluster theme=lair");
    int opened = 0;
    int doors_made = 0;
    for (int seed = 1; seed <= 600; seed++) {
        g_autoptr(Graph) strict = roll_graph(rm, seed, 10, 1, true);
        g_autoptr(Graph) playable = roll_graph(rm, seed, 10, 1, false);
        cr_assert_eq(count_adjusted(strict, ""), 0);
        cr_assert_eq(strict->log->rolls->len, playable->log->rolls->len);
        for (int i = 0; i < 10; i++)
            cr_assert_arr_eq(&space_at(strict, i)->identity.die,
                             &space_at(playable, i)->identity.die, sizeof(Cube));
        int door = count_adjusted(playable, "made a door");
        cr_assert_eq(door, graph_entrance_count(strict) == 0);
        cr_assert_eq(count_adjusted(playable, "wall opened"), count_parts(strict) - 1, "seed %d",
                     seed);
        opened += count_adjusted(playable, "wall opened");
        doors_made += door;
    }
    cr_assert(opened > 20 && doors_made > 5, "both adjustments were tried");
}

Test(cluster, the_lowest_outward_face_becomes_the_door) {
    g_autoptr(rollmap) rm = workspace("cluster dice=23");
    g_autoptr(Map) map = roll_map(rm, 1);
    const Link *entrance = link_between(map->graph, END_OUTSIDE, 0);
    cr_assert_not_null(entrance->adjusted);
    cr_assert_eq(space_at(map->graph, 0)->identity.die.sides[entrance->side], 1);
    FOR_EACH (const Opening, opening, map->openings)
        cr_assert_neq(opening->kind, SYMBOL_WINDOW);
}

// The die above the gap shows its 2 southwards.
Test(cluster, an_enclosed_gap_is_a_courtyard_and_no_way_in) {
    g_autoptr(rollmap) rm = workspace("cluster dice='21 15 21 / 21 .. 21 / 21 21 21'");
    for (int seed = 1; seed <= 20; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        assert_playable(map, seed);
        int yard = space_named(map->graph, "c1");
        const Space *space = space_at(map->graph, yard);
        cr_assert(space->identity.kind == SPACE_PASSAGE && space->identity.number == 0);
        cr_assert_str_eq(space->identity.type, "courtyard");
        cr_assert_not_null(link_between(map->graph, 1, yard));
        cr_assert_null(link_between(map->graph, END_OUTSIDE, yard));
    }
}

Test(cluster, stairs_join_each_level_to_the_next) {
    g_autoptr(rollmap) rm = workspace("cluster");
    for (int seed = 1; seed <= 300; seed++) {
        int rooms = 3 + seed % 30;
        g_autoptr(Graph) graph = roll_graph(rm, seed, rooms, 3, false);
        cr_assert_eq(graph_room_count(graph), rooms);
        bool leads_down[4] = {false};
        FOR_EACH (const Link, link, graph->links) {
            int level = space_at(graph, link_first_space(link))->floor.level;
            cr_assert(!link_is_entrance(link) || level == 1);
            if (link->way.kind != SYMBOL_STAIRS)
                continue;
            cr_assert(level == 3 ? link->to == END_UNCHARTED
                                 : end_is_space(link->to) &&
                                       space_at(graph, link->to)->floor.level == level + 1,
                      "seed %d", seed);
            leads_down[level] = true;
        }
        cr_assert(leads_down[1] && leads_down[2], "seed %d", seed);
    }
}

Test(cluster, typed_dice_come_first_and_the_seed_takes_over) {
    g_autoptr(rollmap) rm = workspace("cluster rooms=6 dice='32 153 / .. 64'");
    g_autoptr(Map) map = roll_map(rm, 1);
    cr_assert_eq(graph_room_count(map->graph), 6);
    const Space *last_typed = space_at(map->graph, 2);
    cr_assert(last_typed->identity.die.top == 6 && last_typed->identity.die.sides[SIDE_NORTH] == 4);
    cr_assert(point_equal(AT(last_typed->wish.slots, Point, 0), (Point){1, 1}));
    cr_assert_eq(space_at(map->graph, 1)->identity.die.sides[SIDE_EAST], 3);
}

Test(cluster, impossible_dice_are_refused) {
    static const char *const CASES[][2] = {{"dice=34", "neither 3 nor 4"},
                                           {"dice=125", "its east face is 4 or 3"},
                                           {"dice=17", "'17' is no die"},
                                           {"dice='12 .. 12'", "die 3 of row 1 does not touch"},
                                           {"dice=..", "at least one die"},
                                           {"dice='12 12' rooms=1", "from 2 to 10000"},
                                           {"rooms=2 levels=3", "from 3 to 10000"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = workspace("cluster %s", CASES[i][0]);
        rollmap_map *map = NULL;
        cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_BAD_USAGE, "%s", CASES[i][0]);
        assert_contains(rollmap_error(rm), CASES[i][1]);
    }
}
