#include "generate/tunnels.h"
#include "model/walk.h"
#include "support/maps.h"

#include <string.h>

static Graph *roll_tunnels(const Theme *theme, int seed, bool strict) {
    g_auto(Warnings) warnings = {0};
    Request request = {.theme = theme,
                       .warnings = &warnings,
                       .seed = (uint64_t)seed,
                       .rooms = 14,
                       .levels = 1,
                       .segments = 3,
                       .length = 60,
                       .strict = strict};
    return generate_tunnels(&request, NULL);
}

static int count_distinct(const Roll *roll) {
    int seen = 0;
    int count = 0;
    for (int i = 0; i < roll->face_count; i++) {
        count += !(seen >> roll->faces[i] & 1);
        seen |= 1 << roll->faces[i];
    }
    return count;
}

// Of the rolls of one rule: how many there were, by their count of results, and with one word.
typedef struct {
    const char *rule, *word;
    int rolls, with_word;
    int by_count[5];
} Tally;

static void tally_roll(Tally *tally, const Roll *roll) {
    if (strcmp(roll->rule, tally->rule) != 0)
        return;
    g_auto(GStrv) results = g_strsplit(roll->result, ", ", -1);
    cr_assert(roll->face_count < 3 || (int)g_strv_length(results) == count_distinct(roll));
    tally->rolls++;
    tally->by_count[g_strv_length(results)]++;
    tally->with_word += strstr(roll->result, tally->word) != NULL;
}

Test(tunnels, the_log_has_the_stated_odds) {
    g_autoptr(rollmap) rm = workspace("tunnels");
    Tally tallies[] = {{.rule = "tunnels.side", .word = "tunnel"},
                       {.rule = "tunnels.exits", .word = "ladder"},
                       {.rule = "tunnels.end", .word = "dead end"},
                       {.rule = "tunnels.direction", .word = "up"},
                       {.rule = "tunnels.segment", .word = "U-turn"},
                       {.rule = "tunnels.behind", .word = "staircase"}};
    for (int seed = 1; seed <= 800; seed++) {
        g_autoptr(Graph) graph = roll_tunnels(workspace_theme(rm, NULL), seed, seed % 2);
        cr_assert(seed % 2 || graph_room_count(graph) == 14);
        FOR_EACH (const Roll, roll, graph->log->rolls)
            for (int i = 0; i < COUNT_OF(tallies); i++)
                tally_roll(&tallies[i], roll);
    }
    static const double WORD_ODDS[] = {91.0 / 216, 671.0 / 1296, 5.0 / 6,
                                       1.0 / 3,    4.0 / 36,     1.0 / 6};
    for (int i = 0; i < COUNT_OF(tallies); i++)
        assert_odds(tallies[i].with_word, tallies[i].rolls, WORD_ODDS[i], tallies[i].rule);
    for (int count = 1; count <= 4; count++) {
        assert_odds(tallies[1].by_count[count], tallies[1].rolls,
                    (double[]){6, 210, 720, 360}[count - 1] / 1296, "exits");
        if (count < 4)
            assert_odds(tallies[0].by_count[count], tallies[0].rolls,
                        (double[]){6, 90, 120}[count - 1] / 216, "doors");
    }
}

static int first_of_type(const Graph *graph, const char *type) {
    for (int i = 0; i < space_count(graph); i++)
        if (g_strcmp0(space_at(graph, i)->identity.type, type) == 0)
            return i;
    cr_assert_fail("no %s", type);
    return NONE;
}

Test(tunnels, double_one_is_a_u_turn_at_the_north_edge) {
    g_autoptr(rollmap) rm = workspace("tunnels dice='1 1'");
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        const Graph *graph = map->graph;
        int down = first_of_type(graph, "u-turn");
        const Link *entrance = link_between(graph, END_OUTSIDE, down);
        cr_assert_not_null(entrance);
        cr_assert_eq(door_of(map, (int)(entrance - link_at(graph, 0)), down).side, SIDE_NORTH);
        int back = down + 2;
        cr_assert_str_eq(space_at(graph, back)->identity.type, "u-turn");
        Rect legs[] = {space_bounds(space_at(graph, down)), space_bounds(space_at(graph, back))};
        cr_assert(legs[0].w < legs[0].h && legs[1].w < legs[1].h && legs[0].x < legs[1].x);
        for (int i = 0; i < 2; i++)
            cr_assert_geq(space_bounds(space_at(graph, down + 2 * i + 1)).y, legs[i].y + legs[i].h,
                          "it bends at the south");
    }
}

// One tunnel from the north edge, heading south. Its left side, the east, is 2 2 5 and its right
// 6 6 6; it is a dead end. The first room's exits are 2 2 2 2.
Test(tunnels, doors_follow_the_dice_in_their_order_and_their_walls) {
    g_autoptr(rollmap) rm =
        workspace("tunnels segments=1 rooms=6 strict dice='1 3  2 2 5  6 6 6  1 2  2 2 2 2'");
    for (int seed = 1; seed <= 6; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        const Graph *graph = map->graph;
        int tunnel = first_of_type(graph, "tunnel");
        cr_assert_geq(space_bounds(space_at(graph, tunnel)).h, 12);
        int doors[2] = {NONE, NONE};
        int count = 0;
        for (int i = 0; i < link_count(graph); i++)
            if (link_at(graph, i)->from == tunnel && door_of(map, i, tunnel).side == SIDE_EAST)
                doors[count++ % 2] = i;
        cr_assert_eq(count, 2);
        int room = link_at(graph, doors[0])->to;
        cr_assert_eq(space_at(graph, room)->identity.kind, SPACE_ROOM);
        cr_assert_str_eq(space_at(graph, link_at(graph, doors[1])->to)->identity.type, "tunnel");
        cr_assert_lt(door_of(map, doors[0], tunnel).cell.y, door_of(map, doors[1], tunnel).cell.y);
        int exits = 0;
        for (int i = 0; i < link_count(graph); i++)
            if (link_at(graph, i)->from == room)
                exits += 1 + (door_of(map, i, room).side != SIDE_EAST);
        cr_assert_eq(exits, 1, "one exit, in the east wall");
    }
}

Test(tunnels, are_placed_playable_and_as_hinted) {
    double fill = 0;
    for (int seed = 1; seed <= 24; seed++) {
        g_autoptr(rollmap) rm = workspace("tunnels levels=%d", seed > 20 ? 3 : 1);
        g_autoptr(Map) map = roll_map(rm, seed);
        assert_playable(map, seed);
        cr_assert_eq(graph_room_count(map->graph), 14);
        cr_assert(seed > 20 || count_crossings(map) == 0, "seed %d", seed);
        fill += seed > 20 ? 0 : measure_fill(map) / 20;
        for (int i = 0; i < link_count(map->graph); i++) {
            const Link *link = link_at(map->graph, i);
            cr_assert(link->side == SIDE_NONE ||
                          door_of(map, i, link_first_space(link)).side == link->side,
                      "seed %d", seed);
            cr_assert(!link->reaches_level ||
                      space_at(map->graph, link->to)->floor.level == link->reaches_level);
        }
    }
    cr_assert_gt(fill, 0.25);
}

Test(tunnels, refuse_a_face_that_no_die_has) {
    g_autoptr(rollmap) rm = workspace("tunnels dice='1 3 7'");
    rollmap_map *map = NULL;
    cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_BAD_USAGE);
    assert_contains(rollmap_error(rm),
                    "face number 3 is 7, which a d6 cannot show (for tunnels.segment");
}

// Opens each lock whose key has been reached, until no more open.
static void assert_every_key_can_be_fetched(const Graph *placed, const char *line, int seed) {
    g_autoptr(Graph) graph = graph_copy(placed);
    FOR_EACH (Link, link, graph->links)
        link->way = (Way){.one_way = link->way.one_way,
                          .lock = link->key == NONE ? LOCK_NONE : link->way.lock};
    for (bool has_opened = true; has_opened;) {
        g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
        has_opened = false;
        FOR_EACH (Link, link, graph->links) {
            if (link->way.lock && distances[link->key] != NONE) {
                link->way.lock = LOCK_NONE;
                has_opened = true;
            }
        }
    }
    FOR_EACH (const Link, link, graph->links)
        cr_assert_not(link->way.lock, "%s, seed %d: a key lies behind its own lock", line, seed);
}

Test(tunnels, no_key_is_locked_away_wherever_the_flights_land) {
    static const struct {
        const char *line;
        int seeds;
    } CASES[] = {{"tunnels levels=2", 60},
                 {"tunnels levels=4 rooms=8", 30},
                 {"tunnels levels=2 strict", 10},
                 {"loops levels=3", 5},
                 {"ruin levels=3", 5},
                 {"seven-room", 5}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", CASES[i].line);
        for (int seed = 500001; seed <= 500000 + CASES[i].seeds; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            assert_every_key_can_be_fetched(map->graph, CASES[i].line, seed);
            if (!strstr(CASES[i].line, "strict"))
                assert_playable(map, seed);
        }
    }
}

Test(tunnels, a_flight_with_nowhere_to_land_leads_off_the_map) {
    g_autoptr(rollmap) rm = workspace("tunnels rooms=400 levels=2");
    g_autoptr(Map) map = roll_map(rm, 1);
    assert_playable(map, 1);
    int landed = 0;
    int uncharted = 0;
    FOR_EACH (const Link, link, map->graph->links) {
        bool is_let_go = link->adjusted && strstr(link->adjusted, "leads off the map");
        cr_assert(!is_let_go || link->to == END_UNCHARTED);
        landed += link_changes_level(map->graph, link);
        uncharted += is_let_go;
    }
    cr_assert(uncharted > 0 && landed > uncharted, "%d landed, %d did not", landed, uncharted);
}

static int count_flights_off_map(const Graph *graph) {
    int count = 0;
    FOR_EACH (const Link, link, graph->links)
        count += link->to == END_UNCHARTED && !link->reaches_level &&
                 symbol_is(link->way.kind, ROLE_FLIGHT);
    return count;
}

static int count_rolls(const Graph *graph, const char *rule) {
    int count = 0;
    FOR_EACH (const Roll, roll, graph->log->rolls)
        count += strcmp(roll->rule, rule) == 0;
    return count;
}

static int count_mentions(const char *text, const char *words) {
    int count = 0;
    for (text = text ? strstr(text, words) : NULL; text; text = strstr(text + 1, words))
        count++;
    return count;
}

static int count_replaced_flights(const Graph *graph) {
    int count = 0;
    FOR_EACH (const Link, link, graph->links)
        count += count_mentions(link->adjusted, "enough flights");
    FOR_EACH (const Space, space, graph->spaces)
        count += count_mentions(space->identity.adjusted, "enough flights");
    return count;
}

Test(tunnels, one_flight_in_four_rooms_leads_off_the_map_and_the_rest_are_marked) {
    for (int seed = 1; seed <= 400; seed++) {
        int rooms = 3 + seed % 38;
        int levels = seed % 3 ? 1 : 3;
        bool is_strict = seed % 5 == 0;
        g_autoptr(rollmap) rm =
            workspace("tunnels rooms=%d levels=%d %s", rooms, levels, is_strict ? "strict" : "");
        Request request = workspace_request(rm, workspace_theme(rm, NULL), (uint64_t)seed);
        g_autoptr(Graph) graph = generate_tunnels(&request, NULL);
        int rolled = count_rolls(graph, "tunnels.direction");
        FOR_EACH (const Link, link, graph->links)
            rolled -= link->reaches_level && !link->adjusted;
        int kept = is_strict ? rolled : MIN(rolled, MAX(rooms / 4, 2));
        cr_assert_eq(count_flights_off_map(graph), kept, "seed %d", seed);
        cr_assert_eq(count_replaced_flights(graph), rolled - kept, "seed %d", seed);
    }
}

Test(tunnels, a_door_left_over_leads_off_the_map_only_if_strict) {
    g_autoptr(rollmap) rm = workspace("tunnels");
    int stubs[2] = {0};
    for (int seed = 1; seed <= 100; seed++) {
        g_autoptr(Graph) graph = roll_tunnels(workspace_theme(rm, NULL), seed, seed % 2);
        FOR_EACH (const Link, link, graph->links) {
            stubs[seed % 2] += link->to == END_UNCHARTED && !symbol_is(link->way.kind, ROLE_FLIGHT);
            cr_assert(seed % 2 == 0 || !link->adjusted, "seed %d: %s", seed, link->adjusted);
        }
    }
    cr_assert(stubs[0] == 0 && stubs[1] > 50, "%d and %d", stubs[0], stubs[1]);
}

Test(tunnels, a_landing_joins_its_two_flights_and_one_of_them_is_the_way_in) {
    static const Symbol FLIGHTS[] = {SYMBOL_LADDER, SYMBOL_STAIRS};
    for (int pair = 0; pair < 4; pair++) {
        g_autoptr(rollmap) rm =
            workspace("tunnels segments=1 rooms=3 dice='%d %d'", 5 + pair / 2, 5 + pair % 2);
        g_autoptr(Map) map = roll_map(rm, pair + 1);
        assert_playable(map, pair + 1);
        int landing = first_of_type(map->graph, "landing");
        const Link *way_in = link_between(map->graph, END_OUTSIDE, landing);
        const Link *way_on = link_between(map->graph, landing, END_UNCHARTED);
        cr_assert(way_in && way_in->way.kind == FLIGHTS[pair / 2]);
        cr_assert(way_on && way_on->way.kind == FLIGHTS[pair % 2]);
        cr_assert_neq(side_axis(way_in->side), side_axis(way_on->side), "it is L-shaped");
    }
}

Test(tunnels, no_ends_skips_only_the_roll_at_the_far_end) {
    for (int skips = 0; skips < 2; skips++) {
        g_autoptr(rollmap) rm = workspace("tunnels dice='1 3' %s", skips ? "no-ends" : "");
        g_autoptr(Map) map = roll_map(rm, 1);
        cr_assert_eq(count_rolls(map->graph, "tunnels.end") == 0, skips);
        cr_assert_gt(count_rolls(map->graph, "tunnels.side"), 1);
    }
}
