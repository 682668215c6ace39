#include "describe/headings.h"
#include "generate/loops.h"
#include "generate/small.h"
#include "model/walk.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(dungeons, .init = scratch_open, .fini = scratch_close);

typedef Graph *Generator(const Request *request, GError **error);

static Graph *roll_graph(Generator *generate, rollmap *rm, Request request) {
    request.theme = workspace_theme(rm, NULL);
    cr_assert_not_null(request.theme);
    Graph *graph = generate(&request, NULL);
    cr_assert_not_null(graph);
    return graph;
}

static void assert_keys_come_first(const Graph *graph) {
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    FOR_EACH (const Link, link, graph->links)
        if (link->way.lock)
            cr_assert(link->key != NONE && distances[link->key] != NONE);
}

Test(dungeons, five_rooms_take_each_form_as_often) {
    g_autoptr(rollmap) rm = workspace("five-room");
    int counts[9] = {0};
    for (int seed = 1; seed <= 900; seed++) {
        g_autoptr(Graph) graph = roll_graph(generate_five_room, rm,
                                            (Request){.seed = (uint64_t)seed, .loops = seed % 7});
        cr_assert_eq(graph_loop_count(graph), seed % 7);
        int form = 0;
        while (strcmp(FORMS[form].name, graph->origin.form) != 0)
            form++;
        counts[form]++;
        for (int i = 0; i < 12; i += 3)
            cr_assert_not_null(
                link_between(graph, FORMS[form].links[i] - '1', FORMS[form].links[i + 1] - '1'));
        assert_keys_come_first(graph);
    }
    for (int form = 0; form < 9; form++)
        assert_odds(counts[form], 900, 1.0 / 9, FORMS[form].name);
}

Test(dungeons, seven_rooms_take_any_tree) {
    g_autoptr(rollmap) rm = workspace("seven-room");
    int paths = 0;
    for (int seed = 1; seed <= 1000; seed++) {
        g_autoptr(Graph) graph = roll_graph(
            generate_seven_room, rm, (Request){.seed = (uint64_t)seed, .loops = seed % 2 * 2});
        cr_assert_eq(graph_loop_count(graph), seed % 2 * 2);
        assert_keys_come_first(graph);
        int degrees[7] = {0};
        bool is_path = true;
        for (int i = 1; i <= 6; i++)
            is_path &=
                ++degrees[link_at(graph, i)->from] <= 2 && ++degrees[link_at(graph, i)->to] <= 2;
        paths += is_path;
    }
    assert_odds(paths, 1000, 2520.0 / 16807, "paths among the 7^5 trees");
}

static bool has_secret_shortcut(const Graph *graph) {
    FOR_EACH (const Link, link, graph->links) {
        g_autofree int *distances = link->way.secret && link_is_inner(link)
                                        ? walk_distances(graph, link->from, WALK_OPEN_WAYS)
                                        : NULL;
        if (distances && distances[link->to] > 1)
            return true;
    }
    return false;
}

static void assert_loops_promises(const Graph *graph, int rooms, int levels, int seed) {
    cr_assert_eq(graph_room_count(graph), rooms);
    cr_assert_geq(5 * graph_loop_count(graph), rooms, "seed %d", seed);
    cr_assert_geq(graph_entrance_count(graph), 2, "seed %d", seed);
    cr_assert(has_secret_shortcut(graph), "seed %d", seed);
    assert_keys_come_first(graph);
    g_autoptr(Buckets) links = links_by_space(graph);
    int dead_ends = 0;
    for (int i = 0; i < rooms; i++)
        dead_ends += bucket_at(links, i)->len == 1;
    cr_assert_leq(4 * dead_ends, rooms, "seed %d", seed);
    g_autofree int *joins = ints_new(levels + 1, 0);
    int skips = 0;
    FOR_EACH (const Link, link, graph->links) {
        int drop = link_is_inner(link) ? space_at(graph, link->to)->floor.level -
                                             space_at(graph, link->from)->floor.level
                                       : 0;
        joins[space_at(graph, link_first_space(link))->floor.level] += drop == 1;
        skips += drop == 2;
    }
    for (int level = 1; level < levels; level++)
        cr_assert_geq(joins[level], 2);
    cr_assert_eq(skips, levels >= 3);
}

Test(dungeons, loops_keep_their_promises_at_every_size) {
    g_autoptr(rollmap) rm = workspace("loops");
    int entered_midway = 0;
    for (int seed = 1; seed <= 1500; seed++) {
        int rooms = 8 + seed % 37;
        int levels = MIN(1 + seed % 4, rooms / 3);
        g_autoptr(Graph) graph =
            roll_graph(generate_loops, rm,
                       (Request){.seed = (uint64_t)seed, .rooms = rooms, .levels = levels});
        assert_loops_promises(graph, rooms, levels, seed);
        FOR_EACH (const Link, link, graph->links)
            entered_midway += link_is_entrance(link) && space_at(graph, link->to)->floor.level > 1;
    }
    cr_assert_gt(entered_midway, 100);
}

Test(dungeons, loops_keep_them_with_a_theme_of_one_poor_pattern) {
    GString *theme = g_string_new(
        "extend: dungeon\ndungeon:\n  patterns:\n    big: {links: [1 - 2 - 3 - 4 - 5 - 6 - 7 - 1]}\n");
    g_autoptr(rollmap) plain = workspace("loops");
    FOR_EACH (const Pattern, pattern, workspace_theme(plain, NULL)->dungeon.patterns)
        g_string_append_printf(theme, "    %s: none\n", pattern->name);
    g_autofree char *text = g_string_free(theme, FALSE);
    g_autoptr(rollmap) rm = workspace("loops theme='%s'", scratch_write("poor.yaml", text));
    for (int rooms = 8; rooms <= 60; rooms++) {
        g_autoptr(Graph) graph = roll_graph(
            generate_loops, rm, (Request){.seed = (uint64_t)rooms, .rooms = rooms, .levels = 1});
        assert_loops_promises(graph, rooms, 1, rooms);
    }
}

Test(dungeons, a_pattern_needs_a_way_back) {
    g_autoptr(rollmap) rm = workspace(
        "loops theme='%s'",
        scratch_write(
            "trap.yaml",
            "extend: dungeon\ndungeon:\n  patterns:\n    trap: {links: [1 - 2 - 3 - 1, 3 -> 4]}\n"));
    rollmap_map *map = NULL;
    cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_BAD_INPUT);
    assert_contains(rollmap_error(rm), "trap.yaml:4:11: a pattern has");
}

Test(dungeons, are_placed_playable_compact_and_uncrossed) {
    static const char *const LINES[] = {"five-room", "seven-room", "loops",
                                        "loops rooms=18 levels=3"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        double fill = 0;
        for (int seed = 1; seed <= 10; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            assert_playable(map, seed);
            cr_assert_eq(count_crossings(map), 0, "%s, seed %d", LINES[i], seed);
            fill += measure_fill(map) / 10;
        }
        cr_assert_gt(fill, 0.33, "%s", LINES[i]);
    }
}

Test(dungeons, the_sections_of_loops_differ_in_character) {
    g_autoptr(rollmap) rm = workspace("loops");
    for (int seed = 1; seed <= 300; seed++) {
        g_autoptr(Graph) graph =
            roll_graph(generate_loops, rm,
                       (Request){.seed = (uint64_t)seed, .rooms = 10 + seed % 30, .levels = 1});
        g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
        FOR_EACH (const Roll, roll, graph->log->rolls)
            if (strcmp(roll->rule, "loops.section") == 0)
                g_hash_table_add(kinds, (gpointer)roll->result);
        cr_assert_gt(g_hash_table_size(kinds), 1, "seed %d", seed);
    }
}

Test(dungeons, the_subtitle_of_loops_counts_the_loops_and_ways_in_that_were_placed) {
    static const char *const NUMBERS[] = {"no",   "one", "two",   "three", "four",
                                          "five", "six", "seven", "eight", "nine"};
    g_autoptr(rollmap) rm = workspace("loops");
    for (int seed = 1; seed <= 10; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        int entrances = 0;
        int loops = 1 - graph_room_count(map->graph);
        FOR_EACH (const Link, link, map->graph->links) {
            entrances += link_is_entrance(link);
            loops += link_is_inner(link);
        }
        FOR_EACH (const Space, space, map->graph->spaces)
            loops -= space->identity.kind == SPACE_PASSAGE && space->floor.dug_for == NONE;
        cr_assert_lt(loops, COUNT_OF(NUMBERS));
        g_autofree char *subtitle = describe_subtitle(map->graph, workspace_phrases(rm, NULL));
        g_autofree char *counts =
            g_strdup_printf("%s loops\u2002·\u2002%s ways in", NUMBERS[loops], NUMBERS[entrances]);
        assert_contains(subtitle, counts);
    }
}
