#include "generate/small.h"
#include "model/walk.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(plot, .init = scratch_open, .fini = scratch_close);

static const char *const THEMES[] = {"dungeon", "mine", "sewer", "station", "tomb"};

// Every form with 0 to 6 loops, and seven rooms with 0 to 12, as the seed goes up.
static Graph *roll_small(rollmap *rm, int seed, bool strict) {
    Request request = {
        .theme = workspace_theme(rm, NULL), .seed = (uint64_t)seed, .strict = strict};
    request.form = seed % 2 ? FORMS[seed % 9].name : NULL;
    request.loops = seed % 2 ? seed % 7 : seed % 13 * (seed % 3) / 2;
    Graph *graph = (seed % 2 ? generate_five_room : generate_seven_room)(&request, NULL);
    cr_assert_not_null(graph);
    return graph;
}

static int room_of_role(const Graph *graph, const char *role) {
    int found = NONE;
    for (int i = 0; i < space_count(graph); i++) {
        if (g_strcmp0(space_at(graph, i)->identity.type, role) == 0) {
            cr_assert_eq(found, NONE, "two rooms are the %s", role);
            found = i;
        }
    }
    cr_assert_neq(found, NONE, "no %s", role);
    return found;
}

// A party that finds every secret door and uses every key that it comes on, but keeps out of one
// room. Returns a flag for each space.
static bool *explore_without(const Graph *graph, int shunned) {
    bool *reached = g_new0(bool, space_count(graph));
    reached[0] = true;
    for (int round = 0; round < space_count(graph); round++)
        FOR_EACH (const Link, link, graph->links)
            if (link_is_inner(link) && link->from != shunned && link->to != shunned &&
                (reached[link->from] || reached[link->to]) &&
                (!link->way.lock || link->key == NONE || reached[link->key]))
                reached[link->from] = reached[link->to] = true;
    return reached;
}

static void assert_reward_needs_climax(const Graph *graph, int seed) {
    int reward = room_of_role(graph, "reward");
    g_autofree bool *without_climax = explore_without(graph, room_of_role(graph, "climax"));
    cr_assert_not(without_climax[reward], "seed %d: the reward needs no climax", seed);
    g_autofree bool *all = explore_without(graph, NONE);
    for (int room = 0; room < space_count(graph); room++)
        cr_assert(all[room], "seed %d: room %d is barred", seed, room);
}

static void assert_climax_is_far(const Graph *graph, int seed) {
    g_autofree int *depths = walk_distances(graph, 0, WALK_SECRETS_TOO);
    int climax = room_of_role(graph, "climax");
    int deepest = 0;
    for (int room = 0; room < space_count(graph); room++)
        deepest = MAX(deepest, depths[room]);
    cr_assert(depths[climax] == deepest ||
                  (depths[climax] == deepest - 1 && depths[climax] > 1 &&
                   link_between(graph, climax, room_of_role(graph, "reward"))),
              "seed %d", seed);
    bool may_be_shallow = graph_loop_count(graph) > 2 || !g_strcmp0(graph->origin.form, "cross");
    int ways_from_entrance = 0;
    for (int i = 1; i < space_count(graph); i++)
        ways_from_entrance += link_at(graph, i)->from == 0;
    cr_assert(deepest > 1 || may_be_shallow || ways_from_entrance == space_count(graph) - 1,
              "seed %d: a loop brought the climax next to the entrance", seed);
}

Test(plot, the_reward_needs_the_climax_which_is_far_in) {
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        g_autoptr(rollmap) rm = workspace("five-room theme=%s", THEMES[i]);
        for (int seed = 500 * i + 1; seed <= 500 * (i + 1); seed++) {
            g_autoptr(Graph) graph = roll_small(rm, seed, seed % 5 == 0);
            cr_assert_eq(room_of_role(graph, "guardian"), 0);
            cr_assert_neq(room_of_role(graph, "puzzle"), room_of_role(graph, "setback"));
            assert_reward_needs_climax(graph, seed);
            assert_climax_is_far(graph, seed);
        }
    }
}

Test(plot, a_theme_of_locks_and_secrets_leaves_an_open_way_to_the_climax) {
    g_autoptr(rollmap) rm = workspace(
        "five-room theme='%s'",
        scratch_write("shut.yaml",
                      "extend: dungeon\ndungeon:\n  sections:\n"
                      "    {built: none, cave: none, flooded: none, tomb: none,\n"
                      "     shut: {rooms: [Cell], doors: [locked door, secret door]}}\n"));
    int opened = 0;
    for (int seed = 1; seed <= 200; seed++) {
        g_autoptr(Graph) graph = roll_small(rm, seed, false);
        assert_reward_needs_climax(graph, seed);
        g_autofree int *open = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
        cr_assert_neq(open[room_of_role(graph, "climax")], NONE, "seed %d", seed);
        g_autoptr(Graph) strict = roll_small(rm, seed, true);
        for (int i = 0; i < link_count(graph); i++) {
            const char *why = link_at(graph, i)->adjusted;
            opened += why && strstr(why, "climax");
            cr_assert_null(link_at(strict, i)->adjusted);
        }
    }
    cr_assert_gt(opened, 100);
}

static bool is_dead_end(const Graph *graph, int room) {
    int ways = 0;
    FOR_EACH (const Link, link, graph->links)
        ways += (link->from == room || link->to == room) && !link->way.secret;
    return ways < 2;
}

static bool has_note_like(const Space *room, const char *pattern) {
    FOR_EACH (const Note, note, room->contents.notes)
        if (g_regex_match_simple(pattern, note->text, 0, 0))
            return true;
    return false;
}

// The built-in themes' tables of finds are replaced, so that a prize can be told by its word.
static rollmap *workspace_with_marked_prizes(const char *theme) {
    g_autofree char *text =
        g_strdup_printf("extend: %s\ntables: {find: [PRIZE], keepsake: [PRIZE]}\n", theme);
    return workspace("five-room form=cross loops=0 theme='%s'", scratch_write("marked.yaml", text));
}

Test(plot, a_puzzle_guards_a_way_or_a_prize_and_in_a_dead_end_a_prize) {
    static const char WAY[] =
        "\\b(pass(es|ers-by)?|past|by|[Tt]he way|take the party|ahead|lockdown|door|visitors|"
        "turning back|walks? (away|on)|their feet|hold up the roof)\\b";
    static const char BARS_A_WAY[] = "way on|lets? (nobody|the party) by|lets by|who (would )?pass";
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        g_autoptr(rollmap) rm = workspace_with_marked_prizes(THEMES[i]);
        int dead_ends = 0;
        for (int seed = 1; seed <= 400; seed++) {
            g_autoptr(Graph) graph = roll_small(rm, seed, false);
            int room = room_of_role(graph, "puzzle");
            const Space *puzzle = space_at(graph, room);
            const char *text = AT(puzzle->contents.notes, Note, 0).text;
            if (is_dead_end(graph, room))
                cr_assert(has_note_like(puzzle, "PRIZE") && !has_note_like(puzzle, BARS_A_WAY),
                          "%s", text);
            else
                cr_assert(has_note_like(puzzle, "PRIZE") || has_note_like(puzzle, WAY), "%s", text);
            dead_ends += is_dead_end(graph, room);
        }
        cr_assert(dead_ends > 10 && dead_ends < 100, "%d dead ends", dead_ends);
    }
}

Test(plot, a_puzzle_in_a_dead_end_still_guards_a_prize_when_rolled_again) {
    scratch_write("own.yaml", "extend: dungeon\ndungeon:\n  roles:\n"
                              "    {puzzle: [Riddle gate], prize-puzzle: [Riddle box]}\n");
    Run cross = run_ok("rollmap five-room --theme own.yaml --form cross --loops 0 -o a.json; "
                       "rollmap edit a.json 'reroll 1-5' --theme own.yaml -o - --format md");
    assert_contains(cross.out, "Riddle box");
    Run chain = run_ok("rollmap five-room --theme own.yaml --form railroad --loops 0 -o b.json; "
                       "rollmap edit b.json 'reroll 1-5' --theme own.yaml -o - --format md");
    assert_contains(chain.out, "Riddle gate");
}

Test(plot, a_theme_with_its_own_puzzles_gets_none_of_those_that_it_extends) {
    scratch_write("old.yaml", "extend: dungeon\ndungeon:\n  roles: {puzzle: [Sphinx]}\n");
    assert_contains(
        run_ok("rollmap five-room --theme old.yaml --form cross --loops 0 -o - --format md").out,
        "Sphinx");
}
