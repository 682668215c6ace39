#include "generate/ruin.h"
#include "model/walk.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(ruin, .init = scratch_open, .fini = scratch_close);

static Graph *roll_ruin(rollmap *rm, Request request) {
    request.theme = workspace_theme(rm, NULL);
    request.warnings = &rm->warnings;
    Graph *graph = generate_ruin(&request, NULL);
    cr_assert_not_null(graph);
    return graph;
}

static const struct {
    const char *rule, *result;
    double odds;
} STATED[] = {
    {"ruin.feature", "corridor", 0.2},
    {"ruin.feature", "chamber", 0.38},
    {"ruin.feature", "creature", 0.12},
    {"ruin.feature", "explorers", 0.05},
    {"ruin.feature", "interstitial-cavity", 0.04},
    {"ruin.feature", "accessway", 0.03},
    {"ruin.feature", "rupture", 0.03},
    {"ruin.feature", "shaft", 0.03},
    {"ruin.feature", "abhuman-colony", 0.03},
    {"ruin.feature", "integrated-machine", 0.02},
    {"ruin.feature", "matter-leak", 0.02},
    {"ruin.feature", "energy-discharge", 0.02},
    {"ruin.feature", "weird-event", 0.01},
    {"ruin.feature", "vault", 0.01},
    {"ruin.feature", "relic-chamber", 0.01},
    {"ruin.container", "corridor", 0.33},
    {"ruin.empty", "yes", 0.15},
    {"ruin.guardian", "yes", 0.8},
    {"ruin.exits", "none", 0.2},
    {"ruin.exits", "one", 0.4},
    {"ruin.exits", "one-sealed", 0.1},
    {"ruin.exits", "one-hidden", 0.05},
    {"ruin.size", "30", 0.45},
    {"ruin.size", "90", 0.05},
    {"ruin.shape", "rectangle", 0.65},
    {"ruin.shape", "circle", 0.1},
    {"ruin.corridor", "long-run", 0.35},
    {"ruin.corridor", "crossroads", 0.05},
    {"ruin.accessway", "spyholes", 0.45},
    {"ruin.shaft", "both-ways", 0.35},
    {"ruin.cavity-exits", "10", 0.1},
};

Test(ruin, the_log_has_the_stated_odds) {
    g_autoptr(rollmap) rm = workspace("ruin");
    int rolls[G_N_ELEMENTS(STATED)] = {0};
    int hits[G_N_ELEMENTS(STATED)] = {0};
    for (int seed = 1; seed <= 600; seed++) {
        g_autoptr(Graph) graph =
            roll_ruin(rm, (Request){.seed = (uint64_t)seed, .rooms = 40, .levels = 1, .depth = 10});
        FOR_EACH (const Roll, roll, graph->log->rolls) {
            for (int i = 0; i < COUNT_OF(STATED); i++) {
                bool is_rule = strcmp(roll->rule, STATED[i].rule) == 0;
                rolls[i] += is_rule;
                hits[i] += is_rule && strcmp(roll->result, STATED[i].result) == 0;
            }
        }
    }
    for (int i = 0; i < COUNT_OF(STATED); i++)
        assert_odds(hits[i], rolls[i], STATED[i].odds, STATED[i].result);
}

static void assert_tree(const Graph *graph, int depth, int seed) {
    cr_assert(graph_entrance_count(graph) == 1 && link_count(graph) == space_count(graph),
              "seed %d", seed);
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    for (int i = 0; i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        if (distances[i] != space->identity.depth || space->identity.depth > depth ||
            (space->identity.depth == 2 && strcmp(space->identity.type, "rupture") == 0))
            cr_assert_fail("seed %d: %s at depth %d", seed, space->identity.id,
                           space->identity.depth);
    }
    const Space *first = space_at(graph, 0);
    cr_assert(strcmp(first->identity.type, "corridor") == 0 && !first->identity.traits->len &&
              !first->wish.corridor.arms && space_count(graph) > 1);
}

Test(ruin, is_always_a_tree_within_its_depth) {
    g_autoptr(rollmap) rm = workspace("ruin");
    for (int seed = 1; seed <= 900; seed++) {
        Request request = {.seed = (uint64_t)seed, .depth = 2 + seed % 7, .strict = seed % 4 == 0};
        request.levels = MIN(1 + seed % 3, request.depth - 1);
        request.rooms = 6 + seed % 31;
        g_autoptr(Graph) graph = roll_ruin(rm, request);
        assert_tree(graph, request.depth, seed);
        cr_assert(request.strict || (space_count(graph) == request.rooms &&
                                     graph_deepest_level(graph) == request.levels),
                  "seed %d", seed);
    }
}

// The first corridor has one exit, to a corridor that runs 20 ft and turns left. Beyond it, a weird
// event and then a creature in a round chamber of 50 ft, with no exits.
Test(ruin, the_map_is_what_the_dice_said) {
    g_autoptr(rollmap) rm = workspace("ruin strict dice='5  10 1 13  98 60 40 16 1 1'");
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        const Graph *graph = map->graph;
        cr_assert_eq(graph_room_count(graph), 3);
        Side heading = side_opposite(door_of(map, 1, 1).side);
        cr_assert_eq(door_of(map, 2, 1).side, side_turn(heading, -1));
        cr_assert_eq(rect_length(space_bounds(space_at(graph, 1)), side_axis(heading)), 4 + 4 + 3);
        cr_assert_str_eq(AT(space_at(graph, 1)->identity.traits, const char *, 0), "weird-event");
        const Space *chamber = space_at(graph, 2);
        cr_assert_str_eq(AT(chamber->identity.traits, const char *, 0), "creature");
        cr_assert(strcmp(chamber->identity.type, "chamber") == 0 &&
                  chamber->floor.shape == SHAPE_ROUND && space_bounds(chamber).w == 11);
    }
}

Test(ruin, is_placed_playable_and_saved_whole) {
    for (int seed = 1; seed <= 20; seed++) {
        g_autoptr(rollmap) rm = workspace("ruin levels=%d", seed % 2 ? 1 : 3);
        g_autoptr(Map) map = roll_map(rm, seed);
        assert_playable(map, seed);
        cr_assert_eq(count_crossings(map), 0, "seed %d", seed);
        g_autoptr(GString) saved = write_map(rm, map, "json");
        g_autoptr(rollmap) reader = workspace("render");
        g_autoptr(Map) read = read_map(reader, saved->str);
        g_autoptr(GString) again = write_map(reader, read, "json");
        cr_assert_str_eq(again->str, saved->str);
    }
}

Test(ruin, an_owner_can_correct_a_range) {
    scratch_write("mine.yaml", "extend: ruin\nruin:\n  feature: {1-6: vault}\n");
    Run result = run_ok(
        "rollmap ruin --theme mine.yaml --rooms 2 --dice '5 6' --explain -o a.json | tr -s ' '");
    assert_contains(result.out, "ruin.feature room 2 6 vault\n");
    assert_contains(result.out, "\n1 corridor (open)\n 2 vault (");
    scratch_write("gap.yaml", "extend: ruin\nruin:\n  size: {1-5: 10, 7-20: 30}\n");
    assert_contains(run("rollmap ruin --theme gap.yaml").err,
                    "gap.yaml:3:19: this range must start at 6");
}

Test(ruin, a_sealed_first_corridor_is_opened_unless_strict) {
    for (int strict = 0; strict < 2; strict++) {
        g_autoptr(rollmap) rm = workspace("ruin depth=2 dice=13 %s", strict ? "strict" : "rooms=2");
        g_autoptr(Map) map = roll_map(rm, 1);
        const Link *onward = link_between(map->graph, 0, 1);
        cr_assert_eq(onward->way.lock, strict ? LOCK_SEALED : LOCK_NONE);
        cr_assert_eq(onward->adjusted != NULL, !strict);
    }
}

Test(ruin, the_exits_that_a_large_one_needs_are_spread_over_many_spaces) {
    g_autoptr(rollmap) rm = workspace("ruin rooms=2000");
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Request request = workspace_request(rm, workspace_theme(rm, NULL), seed);
        g_autoptr(Graph) graph = generate_ruin(&request, NULL);
        g_autofree int *added = ints_new(space_count(graph), 0);
        FOR_EACH (const Link, link, graph->links)
            if (link->adjusted)
                cr_assert_leq(++added[link->from], 8, "seed %d", (int)seed);
    }
}

Test(ruin, its_gulfs_slopes_and_breaks_are_drawn_and_its_chambers_named) {
    g_autoptr(rollmap) rm = workspace("ruin");
    int counts[SYMBOL_COUNT] = {0};
    int chambers = 0;
    int plain_names = 0;
    for (int seed = 1; seed <= 20; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        assert_playable(map, seed);
        FOR_EACH (const Feature, feature, map->features)
            counts[feature->kind]++;
        FOR_EACH (const Space, space, map->graph->spaces) {
            bool is_chamber = g_strcmp0(space->identity.type, "chamber") == 0;
            chambers += is_chamber;
            plain_names += is_chamber && g_strcmp0(space->identity.name, "Chamber") == 0;
        }
    }
    static const Symbol DRAWN[] = {SYMBOL_GULF, SYMBOL_GANTRY, SYMBOL_SLOPE, SYMBOL_COLLAPSE};
    for (int i = 0; i < COUNT_OF(DRAWN); i++)
        cr_expect_gt(counts[DRAWN[i]], 0, "%s", symbol_name(DRAWN[i]));
    cr_assert_lt(10 * plain_names, chambers);
}
