// Clusters that are houses: their storeys, and what a theme may do to the dice.
#include "support/houses.h"

#include "generate/cluster.h"

// Its outer walls are the castle's, which has windows.
static const char LODGE[] = "extend: castle\n"
                            "cluster:\n"
                            "  built: yes\n"
                            "  rooms: {1: {name: Bunk}, 2: {name: Hall}, 3: {name: Galley},\n"
                            "          4: {name: Shed}, 5: {name: Den}, 6: {name: Store}}\n"
                            "  count: {2: 1, 3: 0-1, 4: 2-3}\n"
                            "  entrance: 2\n"
                            "  touch: [2-3]\n"
                            "  outer: [4]\n"
                            "  cellars: [{name: Vault}]\n"
                            "  upstairs: [{name: Odd}, {name: Even}]\n";
static const char *const TYPES[] = {NULL, "bunk", "hall", "galley", "shed", "den", "store"};

static rollmap *lodge(const char *options) {
    return with_file(workspace("cluster theme=lodge.yaml %s", options), "lodge.yaml", LODGE);
}

static Graph *roll_graph(rollmap *rm, int seed) {
    g_autoptr(GError) error = NULL;
    const Theme *theme = workspace_theme(rm, &error);
    cr_assert_not_null(theme, "%s", error ? error->message : "");
    Request request = workspace_request(rm, theme, (uint64_t)seed);
    Graph *graph = generate_cluster(&request, &error);
    cr_assert_not_null(graph, "seed %d: %s", seed, error ? error->message : "");
    return graph;
}

static void assert_rooms_suit_their_storeys(const Graph *graph) {
    for (int i = 0; i < space_count(graph); i++) {
        const SpaceIdentity *room = &space_at(graph, i)->identity;
        if (room->kind == SPACE_ROOM && storey_of(graph, i) != 0)
            cr_assert_str_eq(room->type, storey_of(graph, i) < 0 ? "vault"
                                         : room->die.top % 2     ? "odd"
                                                                 : "even");
    }
}

Test(cluster_house, storeys_rise_above_the_ground_floor_which_has_every_way_in) {
    for (int storeys = 1; storeys <= 4; storeys++) {
        g_autofree char *options = g_strdup_printf("storeys=%d levels=2 rooms=16", storeys);
        g_autoptr(rollmap) rm = lodge(options);
        for (int seed = 1; seed <= 5; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            const Graph *graph = map->graph;
            assert_playable(map, seed);
            cr_assert_eq(graph_room_count(graph), 16);
            cr_assert_eq(count_storeys(graph), storeys);
            cr_assert_eq(graph_deepest_level(graph), storeys + 1);
            assert_rooms_suit_their_storeys(graph);
            FOR_EACH (const Link, link, graph->links) {
                int storey = storey_of(graph, link_first_space(link));
                cr_assert(!link_is_entrance(link) || storey == 0, "%s, seed %d", options, seed);
                cr_assert(link_is_inner(link) || storey <= 0, "%s, seed %d: a way into the air",
                          options, seed);
            }
        }
    }
}

Test(cluster_house, storeys_are_refused_where_nothing_is_built) {
    static const char *const CASES[][2] = {{"theme=wilderness storeys=2", "open country"},
                                           {"theme=station storeys=2", "use --levels"},
                                           {"storeys=3 rooms=2", "--rooms must be from 3"},
                                           {"storeys=12", "add --rooms"},
                                           {"storeys=2 levels=100 rooms=200", "limit of 100"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = workspace("cluster %s", CASES[i][0]);
        assert_contains(roll_error(rm, ROLLMAP_BAD_USAGE), CASES[i][1]);
    }
}

Test(cluster_house, there_are_windows_above_the_ground_and_none_below) {
    static const char *const THEMES[] = {"castle", "tavern", "manor", "monastery", "tower"};
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        g_autoptr(rollmap) rm =
            workspace("cluster theme=%s storeys=2 levels=3 rooms=16", THEMES[i]);
        int above = 0;
        for (int seed = 1; seed <= 3; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            cr_assert_eq(count_windows(map, G_MININT, -1), 0, "%s, seed %d", THEMES[i], seed);
            above += count_windows(map, 0, G_MAXINT);
        }
        cr_assert_gt(above, 0, "%s", THEMES[i]);
    }
}

Test(cluster_house, a_top_face_alone_is_kept_and_the_seed_turns_the_die) {
    enum { TRIALS = 400 };
    static const int TOPS[] = {2, 2, 3, 3, 6};
    g_autoptr(rollmap) rm = lodge("dice='2 2 3 / .. 3 65'");
    int norths[7] = {0};
    for (int seed = 1; seed <= TRIALS; seed++) {
        g_autoptr(Graph) graph = roll_graph(rm, seed);
        bool is_as_typed = graph_room_count(graph) == COUNT_OF(TOPS);
        for (int i = 0; is_as_typed && i < COUNT_OF(TOPS); i++)
            is_as_typed = space_at(graph, i)->identity.die.top == TOPS[i] &&
                          g_str_equal(space_at(graph, i)->identity.type, TYPES[TOPS[i]]);
        cr_assert(is_as_typed && point_equal(slot_of(graph, 3), (Point){1, 1}) &&
                      space_at(graph, 4)->identity.die.sides[SIDE_NORTH] == 5,
                  "seed %d", seed);
        norths[space_at(graph, 0)->identity.die.sides[SIDE_NORTH]]++;
    }
    for (int face = 1; face <= 6; face++)
        assert_odds(norths[face], TRIALS, face == 2 || face == 5 ? 0 : 0.25, "a north face");
    g_autoptr(Map) map = roll_map(rm, 1);
    assert_playable(map, 1);
}

static bool keeps_counts(const Graph *graph) {
    int sheds = count_of_type(graph, "shed");
    return count_of_type(graph, "hall") == 1 && count_of_type(graph, "galley") <= 1 && sheds >= 2 &&
           sheds <= 3;
}

// Fails the test unless just those rooms are marked that are not what their dice show.
static int count_changed_rooms(const Graph *graph, int seed) {
    int count = 0;
    FOR_EACH (const Space, space, graph->spaces) {
        const SpaceIdentity *room = &space->identity;
        bool is_changed =
            room->kind == SPACE_ROOM && !g_str_equal(room->type, TYPES[room->die.top]);
        cr_assert_eq(room->adjusted != NULL, is_changed, "seed %d, %s", seed, room->id);
        count += is_changed;
    }
    return count;
}

Test(cluster_house, counts_change_rooms_only_where_needed_and_never_under_strict) {
    g_autoptr(rollmap) rm = lodge("");
    g_autoptr(rollmap) strict_rm = lodge("strict");
    int kept_by_chance = 0;
    int broken = 0;
    for (int seed = 1; seed <= 100; seed++) {
        g_autoptr(Graph) graph = roll_graph(rm, seed);
        g_autoptr(Graph) strict = roll_graph(strict_rm, seed);
        cr_assert(keeps_counts(graph), "seed %d", seed);
        cr_assert_eq(front_room(graph), find_of_type(graph, "hall"), "seed %d", seed);
        cr_assert_eq(count_changed_rooms(strict, seed), 0, "seed %d", seed);
        cr_assert_eq(count_changed_rooms(graph, seed) == 0, keeps_counts(strict), "seed %d", seed);
        kept_by_chance += keeps_counts(strict);
        broken += !keeps_counts(strict);
    }
    cr_assert(kept_by_chance > 0 && broken > 0, "both cases were tried");
}

// The theme changes rooms and moves dice, but the log must tell what was thrown.
Test(cluster_house, the_logged_dice_keep_fair_odds_when_rooms_are_changed) {
    g_autoptr(rollmap) rm = lodge("rooms=15 storeys=2 levels=2");
    int dice = 0;
    int positions[7][7] = {0};
    int changed = 0;
    for (int seed = 1; seed <= 400; seed++) {
        g_autoptr(Graph) graph = roll_graph(rm, seed);
        FOR_EACH (const Roll, roll, graph->log->rolls) {
            if (!g_str_equal(roll->rule, "cluster.die"))
                continue;
            dice++;
            const Space *room = space_at(graph, space_named(graph, roll->subject));
            if (roll->faces[0] != room->identity.die.top)
                cr_assert_fail("seed %d: the log differs for %s", seed, roll->subject);
            positions[roll->faces[0]][roll->faces[1]]++;
            changed += room->identity.adjusted != NULL;
        }
    }
    cr_assert_eq(dice, 400 * 15);
    cr_assert_gt(changed, 400);
    for (int top = 1; top <= 6; top++) {
        int tops = 0;
        for (int north = 1; north <= 6; north++) {
            assert_odds(positions[top][north], dice, (north != top && north != 7 - top) / 24.0,
                        "a position");
            tops += positions[top][north];
        }
        assert_odds(tops, dice, 1.0 / 6, "a top face");
    }
}
