#include "base/union_find.h"
#include "edit/editing.h"
#include "model/footing.h"
#include "support/shell.h"

#include <math.h>
#include <string.h>

TestSuite(course, .init = scratch_open, .fini = scratch_close);

static bool has_course(const Map *map, CourseKind kind) {
    FOR_EACH (const Course, course, map->courses)
        if (course->kind == kind)
            return true;
    return false;
}

Test(course, each_theme_has_its_own_as_often_as_promised) {
    enum { SEEDS = 30 };
    static const struct {
        const char *line;
        CourseKind kind, other_kind;
        int least;
    } CASES[] = {{"loops theme=sewer", COURSE_CHANNEL, COURSE_CHANNEL, 27},
                 {"loops theme=mine", COURSE_RAILS, COURSE_RAILS, 27},
                 {"five-room theme=sewer", COURSE_CHANNEL, COURSE_CHANNEL, 24},
                 {"loops", COURSE_STREAM, COURSE_CHASM, 9}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", CASES[i].line);
        int count = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            assert_playable(map, seed);
            count += has_course(map, CASES[i].kind) || has_course(map, CASES[i].other_kind);
        }
        cr_expect_geq(count, CASES[i].least, "%s: %d", CASES[i].line, count);
    }
}

// Joins the floors on the two sides of each opening that needs no key and no search.
static UnionFind *join_by_plain_openings(const Map *map, const Grid *owners) {
    UnionFind *sets = union_find_new(space_count(map->graph));
    FOR_EACH (const Opening, opening, map->openings) {
        int here = grid_get(owners, opening->cell);
        int there = grid_get(owners, point_step(opening->cell, opening->side));
        if (opening->link == NONE || here == NONE || there == NONE)
            continue;
        Way way = link_at(map->graph, opening->link)->way;
        if (!way.secret && !way.one_way && !way.lock)
            union_find_join(sets, here, there);
    }
    return sets;
}

// Returns how many open stretches lead from one space into another.
static int assert_no_short_cut(const Map *map, int seed) {
    g_autoptr(Grid) owners = map_owners(map, 1, 0);
    g_autoptr(UnionFind) sets = join_by_plain_openings(map, owners);
    int passes = 0;
    FOR_EACH (const Course, course, map->courses) {
        int last = NONE;
        for (int i = 0; course_is_natural(course->kind) && i < length_of(course->points); i++) {
            const CoursePoint *point = course_point(course, i);
            Rect near = rect_grow(rect_of_cell(course_cell(course, i)), 2);
            last = point->is_covered ? NONE : last;
            FOR_CELLS (cell, near) {
                int space = grid_get(owners, cell);
                if (point->is_covered || space == NONE ||
                    hypot(cell.x + 0.5 - point->at.x, cell.y + 0.5 - point->at.y) >
                        fmin(point->width / 2, 0.8))
                    continue;
                cr_assert(last == NONE ||
                              union_find_root(sets, last) == union_find_root(sets, space),
                          "seed %d, at %d,%d", seed, cell.x, cell.y);
                passes += last != NONE && last != space;
                last = space;
            }
        }
    }
    return passes;
}

static rollmap *workspace_with_streams(const char *generator) {
    return workspace("%s theme=%s", generator,
                     scratch_write("wet.yaml", "extend: dungeon\ncourses:\n"
                                               "  stream: {percent: 50, text: It is icy.}\n"
                                               "  chasm: {percent: 50, text: It is icy.}\n"));
}

Test(course, no_stream_or_chasm_leads_round_a_lock_or_a_secret) {
    static const char *const GENERATORS[] = {"loops", "five-room", "tunnels"};
    for (int i = 0; i < COUNT_OF(GENERATORS); i++) {
        g_autoptr(rollmap) rm = workspace_with_streams(GENERATORS[i]);
        int passes = 0;
        for (int seed = 1; seed <= 20; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            assert_playable(map, seed);
            passes += assert_no_short_cut(map, seed);
        }
        cr_expect_geq(passes, 5, "%s", GENERATORS[i]);
    }
}

Test(course, a_stream_closes_when_the_doors_beside_it_are_locked) {
    g_autoptr(rollmap) rm = workspace_with_streams("loops");
    g_autoptr(rollmap) editor = workspace("edit");
    int before = 0;
    int after = 0;
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Map) rolled = roll_map(rm, seed);
        g_autoptr(Map) map = map_copy(rolled);
        before += assert_no_short_cut(map, seed);
        FOR_EACH (const Link, link, rolled->graph->links) {
            if (!link_is_inner(link))
                continue;
            g_autofree char *step = g_strdup_printf(
                "link %d %d: locked door", space_at(rolled->graph, link->from)->identity.number,
                space_at(rolled->graph, link->to)->identity.number);
            Map *locked = try_steps(editor, map, step);
            if (!locked)
                continue;
            map_free(map);
            map = locked;
            assert_no_short_cut(map, seed);
        }
        after += assert_no_short_cut(map, seed);
    }
    cr_assert_lt(after, before);
}

Test(course, a_ring_of_pillars_never_shuts_a_bank) {
    g_autoptr(rollmap) rm = workspace("loops compact");
    g_autoptr(Map) map = roll_map(rm, 89);
    cr_assert_gt(map->courses->len, 0);
    assert_playable(map, 89);
}

Test(course, the_bridges_over_a_stream_or_chasm_are_few_and_seldom_close) {
    enum { SEEDS = 24, CLOSE = 4 };
    g_autoptr(rollmap) rm = workspace_with_streams("loops");
    int bridges = 0;
    int close_pairs = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        FOR_EACH (const Course, course, map->courses) {
            cr_expect_leq(length_of(course->bridges), 4, "seed %d", seed);
            bridges += length_of(course->bridges);
            FOR_EACH (const Bridge, one, course->bridges)
                FOR_EACH (const Bridge, other, course->bridges)
                    close_pairs +=
                        one < other && rect_overlaps(rect_grow(one->cells, CLOSE), other->cells);
        }
    }
    cr_expect_geq(bridges, SEEDS);
    cr_expect_leq(close_pairs, 1);
}

Test(course, the_key_tells_of_it_and_the_file_keeps_it) {
    g_autoptr(rollmap) rm = workspace_with_streams("loops no-adventure");
    g_autoptr(rollmap) reader = workspace("render");
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(GString) saved = write_map(rm, map, "json");
        g_autoptr(Map) again = read_map(reader, saved->str);
        g_autoptr(GString) first = write_map(reader, map, "svg");
        g_autoptr(GString) second = write_map(reader, again, "svg");
        cr_assert(g_string_equal(first, second), "seed %d", seed);
        g_autoptr(GString) key = write_map(reader, again, "html");
        assert_contains(key->str, has_course(map, COURSE_STREAM) ? "A stream flows through from"
                                                                 : "A chasm splits the floor from");
        assert_contains(key->str, "It is icy.");
    }
    run_ok("for t in sewer mine; do rollmap loops --theme $t --seed 1 -o $t.json; done\n"
           "jsonschema -i sewer.json -i mine.json $ROOT/docs/map.schema.json");
}

// Two rooms side by side, and a vault behind a secret door to the east.
static const char *write_hall(const char *course) {
    g_autofree char *file = g_strdup_printf(
        "{\"format\": \"rollmap\", \"version\": 1,\n"
        "\"spaces\": [{\"id\": \"a\", \"kind\": \"room\", \"number\": 1, \"cells\": [[0, 0, 9, 5]]},\n"
        " {\"id\": \"b\", \"kind\": \"room\", \"number\": 2, \"cells\": [[9, 0, 5, 5]]}],\n"
        "\"links\": [{\"id\": \"in\", \"from\": \"outside\", \"to\": \"a\", \"kind\": \"door\"},\n"
        " {\"id\": \"on\", \"from\": \"a\", \"to\": \"b\", \"kind\": \"door\", \"secret\": true}],\n"
        "\"openings\": [{\"kind\": \"door\", \"x\": 0, \"y\": 2, \"side\": \"west\", \"link\": \"in\"},\n"
        " {\"kind\": \"door\", \"x\": 8, \"y\": 2, \"side\": \"east\", \"link\": \"on\", \"secret\": true}],\n"
        "\"courses\": [%s]}\n",
        course);
    scratch_write("hall.json", file);
    return scratch_read("hall.json");
}

#define STREAM "{\"kind\": \"stream\", \"width\": 1, \"points\": [[4.5, -1.5], [4.5, 6.5]]"
#define BRIDGE ", \"bridges\": [{\"x\": 4, \"y\": 2, \"runs\": \"east-west\"}]"

Test(course, one_written_by_hand_needs_a_bridge_and_sound_figures) {
    static const char *const CASES[][2] = {
        {STREAM "}", "add to its 'bridges'"},
        {STREAM ", \"bridges\": [{\"x\": 4, \"y\": 9}]}", "not inside one space"},
        {STREAM ", \"covered\": [[0, 2]]}", "from 0 to 1"},
        {STREAM ", \"basins\": [{\"x\": 1, \"y\": 1}]}", "only a channel"},
        {"{\"kind\": \"stream\", \"points\": [[1, 1]]}", "two or more 'points'"},
        {"{\"kind\": \"stream\", \"width\": 0, \"points\": [[1, 1], [2, 2]]}", "0.25 to 16"},
        {"{\"kind\": \"rails\", \"points\": [[0, 0], [900000, 0]]}", "pass the limit"},
        {"{\"kind\": \"lava\", \"points\": [[1, 1], [2, 2]]}", "lava"}};
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(read_error(rm, write_hall(CASES[i][0])), CASES[i][1]);
    g_autoptr(Map) map = read_map(rm, write_hall(STREAM BRIDGE "}"));
    g_autoptr(Grid) owners = map_owners(map, 1, 0);
    g_autoptr(Grid) footing = map_footing(map, 1, owners);
    cr_assert(footing_has(footing, (Point){4, 0}, FOOTING_WATER));
    cr_assert(footing_has(footing, (Point){4, 2}, FOOTING_BRIDGE));
    cr_assert_not(footing_has(footing, (Point){3, 0}, FOOTING_GAP));
}

Test(course, players_see_nothing_of_one_in_a_secret_room) {
    write_hall(STREAM BRIDGE "}");
    run_ok("rollmap render hall.json --view player -o one.svg -o one.json");
    write_hall(STREAM BRIDGE
               "}, {\"kind\": \"chasm\", \"width\": 1, \"points\": [[12.5, -1.5], [12.5, 6.5]]}");
    run_ok("rollmap render hall.json --view player -o two.svg; cmp one.svg two.svg");
    assert_contains(scratch_read("one.json"), "\"stream\"");
}

Test(course, it_turns_with_the_map_and_is_met_in_a_game_and_an_export) {
    write_hall(STREAM BRIDGE "}");
    run_ok("rollmap edit hall.json 'turn 90' -o turned.html");
    assert_contains(scratch_read("turned.html"), "from east to west");
    Run game = run_ok("echo q | rollmap explore hall.json --seed 1");
    assert_contains(game.out, "A stream flows through from north to south.");
    assert_contains(game.out, "A bridge spans it.");
    Run export = run_ok("rollmap render hall.json -o hall.gridmapper\n"
                        "rollmap render hall.gridmapper -o back.json");
    assert_contains(export.err, "bridges");
    assert_contains(scratch_read("back.json"), "\"water\"");
}

Test(course, a_theme_cannot_ask_for_more_than_one_wet_course) {
    scratch_write("flood.yaml", "extend: sewer\ncourses: {stream: {percent: 10}}\n");
    assert_contains(run("rollmap loops --theme flood.yaml -o a.json").err,
                    "lower them to 100 in all");
}

static bool ends_on_an_earlier_channel(const Map *map, const Course *drain) {
    Point end = course_cell(drain, length_of(drain->points) - 1);
    for (const Course *other = &AT(map->courses, Course, 0); other < drain; other++)
        for (int i = 0; i < length_of(other->points); i++)
            if (point_equal(course_cell(other, i), end))
                return true;
    return false;
}

Test(course, side_drains_come_out_of_the_rock_and_join_the_channel) {
    g_autoptr(rollmap) rm = workspace("loops theme=sewer");
    int drains = 0;
    for (int seed = 1; seed <= 20; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Grid) owners = map_owners(map, 1, 0);
        for (int i = 1; i < length_of(map->courses); i++, drains++) {
            const Course *drain = &AT(map->courses, Course, i);
            cr_expect_eq(grid_get(owners, course_cell(drain, 0)), NONE, "seed %d", seed);
            cr_expect(ends_on_an_earlier_channel(map, drain), "seed %d", seed);
        }
    }
    cr_expect_geq(drains, 10);
}
