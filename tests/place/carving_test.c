#include "model/space_figure.h"
#include "model/walk.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(carving, .init = scratch_open, .fini = scratch_close);

static const char *const THEMES[] = {"dungeon", "mine", "sewer", "tomb"};

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_of(GArray *values) {
    cr_assert_gt(values->len, 0);
    g_array_sort(values, compare_doubles);
    return AT(values, double, values->len / 2);
}

static void add_value(GArray *values, double value) {
    g_array_append_val(values, value);
}

// The share of passage cells that lie in a block of two by two.
static double measure_wide(const Graph *graph) {
    int wide = 0;
    int all = 0;
    FOR_EACH (const Space, space, graph->spaces) {
        g_autoptr(Grid) cells = space_grid(space, 0);
        FOR_CELLS (cell, cells->bounds) {
            bool is_wide = false;
            for (int i = 0; i < 4; i++)
                is_wide |= grid_is_all(cells, (Rect){cell.x - i % 2, cell.y - i / 2, 2, 2}, 0);
            wide += space->identity.kind == SPACE_PASSAGE && is_wide;
            all += space->identity.kind == SPACE_PASSAGE && grid_get(cells, cell) == 0;
        }
    }
    return (double)wide / MAX(all, 1);
}

static double measure_hierarchy(const Graph *graph) {
    g_autoptr(GArray) sizes = ARRAY_OF(double);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->identity.kind == SPACE_ROOM)
            add_value(sizes, space_cell_count(space));
    double median = median_of(sizes);
    return AT(sizes, double, sizes->len - 1) / median;
}

Test(carving, loops_have_a_great_room_wide_ways_and_lobed_caves) {
    g_autoptr(GArray) hierarchies = ARRAY_OF(double);
    g_autoptr(GArray) wides = ARRAY_OF(double);
    g_autoptr(GArray) cave_fills = ARRAY_OF(double);
    g_autoptr(GArray) floors = ARRAY_OF(double);
    for (int theme = 0; theme < COUNT_OF(THEMES); theme++) {
        g_autoptr(rollmap) rm = workspace("loops theme=%s", THEMES[theme]);
        for (int seed = 1; seed <= 10; seed++) {
            g_autoptr(Map) map = roll_map(rm, 10 * theme + seed);
            assert_playable(map, seed);
            add_value(hierarchies, measure_hierarchy(map->graph));
            add_value(wides, measure_wide(map->graph));
            int floor = 0;
            FOR_EACH (const Space, space, map->graph->spaces) {
                Rect box = space_bounds(space);
                floor += space_cell_count(space);
                if (space->identity.kind == SPACE_ROOM && space->floor.shape == SHAPE_CAVE)
                    add_value(cave_fills, (double)space_cell_count(space) / (box.w * box.h));
            }
            add_value(floors, floor);
        }
    }
    cr_assert_geq(median_of(hierarchies), 3.5);
    cr_assert_geq(median_of(wides), 0.4);
    cr_assert_leq(median_of(cave_fills), 0.6);
    cr_assert_leq(median_of(floors), 850);
}

static bool is_mirrored(const Space *space, Axis axis) {
    g_autoptr(Grid) cells = space_grid(space, 0);
    FOR_CELLS (cell, cells->bounds) {
        Point image = cell;
        point_set_on(&image, axis,
                     point_on(rect_double_centre(cells->bounds), axis) - 1 - point_on(cell, axis));
        if (grid_get(cells, cell) != grid_get(cells, image))
            return false;
    }
    return true;
}

Test(carving, halls_are_mirrored_match_their_outlines_and_seldom_repeat) {
    g_autoptr(rollmap) rm = workspace("five-room theme=tomb");
    g_autoptr(GHashTable) plans = g_hash_table_new(NULL, NULL);
    int great = 0;
    for (int seed = 1; seed <= 40; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        FOR_EACH (const Space, space, map->graph->spaces) {
            if (!space->floor.outline->len)
                continue;
            cr_assert(is_mirrored(space, AXIS_X) || is_mirrored(space, AXIS_Y), "seed %d", seed);
            g_autoptr(Grid) cells = space_grid(space, 0);
            FOR_CELLS (cell, cells->bounds)
                cr_assert(grid_get(cells, cell) == NONE
                              ? outline_cuts(space, cell)
                              : outline_has(space, (Vec){cell.x + 0.5, cell.y + 0.5}),
                          "seed %d", seed);
            if (space_cell_count(space) < 100)
                continue;
            great++;
            g_hash_table_add(plans, GINT_TO_POINTER(1000 * space_cell_count(space) +
                                                    length_of(space->floor.outline)));
        }
    }
    cr_assert_geq(great, 15);
    cr_assert_geq(2 * (int)g_hash_table_size(plans), great);
}

// A space that is linked to another, or is a passage of one of its links, may touch it.
static bool may_touch(const Graph *graph, int a, int b) {
    for (int turn = 0; turn < 2; turn++) {
        int link = space_at(graph, turn ? a : b)->floor.dug_for;
        int other = turn ? b : a;
        if (link != NONE &&
            (link_at(graph, link)->from == other || link_at(graph, link)->to == other))
            return true;
    }
    return a == b || link_between(graph, a, b);
}

static bool is_carved(const Space *space) {
    return space->floor.shape == SHAPE_CAVE || space->floor.outline->len;
}

Test(carving, rock_lies_between_a_carved_space_and_a_stranger) {
    for (int theme = 0; theme < COUNT_OF(THEMES); theme++) {
        g_autoptr(rollmap) rm = workspace("loops theme=%s levels=2 rooms=20", THEMES[theme]);
        for (int seed = 1; seed <= 6; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            assert_playable(map, seed);
            for (int level = 1; level <= 2 && !count_crossings(map); level++) {
                g_autoptr(Grid) owners = map_owners(map, level, 0);
                FOR_CELLS (cell, owners->bounds) {
                    int own = grid_get(owners, cell);
                    Rect around = rect_grow(rect_of_cell(cell), 1);
                    if (own == NONE || !is_carved(space_at(map->graph, own)))
                        continue;
                    FOR_CELLS (near, around)
                        cr_assert(grid_get(owners, near) == NONE ||
                                      may_touch(map->graph, own, grid_get(owners, near)),
                                  "%s, seed %d, at %d,%d", THEMES[theme], seed, cell.x, cell.y);
                }
            }
        }
    }
}

Test(carving, the_main_way_is_one_open_chain) {
    g_autoptr(rollmap) rm = workspace("loops");
    for (int seed = 1; seed <= 20; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autofree int *degrees = ints_new(space_count(map->graph), 0);
        int links = 0;
        FOR_EACH (const Link, link, map->graph->links) {
            if (!link->is_main || !link_is_inner(link))
                continue;
            cr_assert(link->width >= 2 && !link->way.secret && !link->way.lock &&
                      !link->way.one_way);
            degrees[link->from]++;
            degrees[link->to]++;
            links++;
        }
        int spaces = 0;
        for (int i = 0; i < space_count(map->graph); i++) {
            cr_assert_leq(degrees[i], 2);
            spaces += degrees[i] > 0;
        }
        cr_assert_eq(spaces, links + 1, "seed %d", seed);
    }
}

static bool are_mirror_images(const Space *one, const Space *other, const Space *middle) {
    Point a = rect_double_centre(space_bounds(one));
    Point b = rect_double_centre(space_bounds(other));
    Point axis = rect_double_centre(space_bounds(middle));
    return space_cell_count(one) == space_cell_count(other) &&
           ((a.y == b.y && a.x + b.x == 2 * axis.x) || (a.x == b.x && a.y + b.y == 2 * axis.y));
}

Test(carving, a_themes_habits_give_wings_junctions_and_suites) {
    const char *theme =
        scratch_write("habits.yaml",
                      "extend: dungeon\ndungeon: {sections: {cave: none, flooded: none}}\n"
                      "architecture: {wings: 100, junctions: 100, suites: 100, shaped-rooms: 0}\n");
    g_autoptr(rollmap) rm = workspace("loops theme=%s rooms=14", theme);
    int wings = 0;
    int junctions = 0;
    int shared_walls = 0;
    for (int seed = 1; seed <= 40; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        const Graph *graph = map->graph;
        g_autofree int *is_dug = ints_new(link_count(graph), false);
        FOR_EACH (const Space, space, graph->spaces) {
            junctions += g_strcmp0(space->identity.type, "junction") == 0;
            if (space->floor.dug_for != NONE)
                is_dug[space->floor.dug_for] = true;
        }
        for (int i = 0; i < link_count(graph); i++) {
            const Link *one = link_at(graph, i);
            shared_walls += link_is_inner(one) && !is_dug[i];
            FOR_EACH (const Link, other, graph->links)
                wings += other < one && link_is_inner(one) && link_is_inner(other) &&
                         one->side != SIDE_NONE && other->side != SIDE_NONE &&
                         are_mirror_images(space_at(graph, one->to), space_at(graph, other->to),
                                           space_at(graph, one->from));
        }
    }
    cr_assert_geq(wings, 8, "%d", wings);
    cr_assert_geq(junctions, 20);
    cr_assert_geq(shared_walls, 10);
}

Test(carving, compact_and_plain_maps_keep_small_rooms_and_narrow_ways) {
    g_autofree char *plain = g_strconcat(
        "loops theme=", scratch_write("plain.yaml", "extend: dungeon\narchitecture: none\n"), NULL);
    const char *const lines[] = {"loops compact", "five-room compact", "tunnels compact", plain};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        g_autoptr(rollmap) rm = workspace("%s", lines[i]);
        for (int seed = 1; seed <= 6; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            assert_playable(map, seed);
            FOR_EACH (const Opening, opening, map->openings)
                cr_assert_eq(opening->width, 1);
            FOR_EACH (const Space, space, map->graph->spaces)
                cr_assert_leq(space_cell_count(space), 77, "%s, seed %d", lines[i], seed);
        }
    }
}

Test(carving, a_typed_link_is_as_wide_as_asked_or_says_why_not) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(
        rm, "links:\n  - {from: a, to: b, kind: arch, width: 3}\n  - {from: b, to: c, width: 3}\n");
    const Graph *graph = map->graph;
    assert_sound(map, 1);
    cr_assert_eq(door_of(map, 0, space_named(graph, "a")).width, 3);
    cr_assert_eq(door_of(map, 1, space_named(graph, "b")).width, 1);
    cr_assert_gt(measure_wide(graph), 0.7);
    cr_assert_null(rollmap_next_warning(rm));
    g_autoptr(GString) yaml = write_map(rm, map, "yaml");
    assert_contains(yaml->str, "width: 3");
    g_autoptr(GString) json = write_map(rm, map, "json");
    g_autoptr(rollmap) reader = workspace("render");
    g_autoptr(Map) saved = read_map(reader, json->str);
    cr_assert_eq(link_at(saved->graph, 0)->width, 3);
    assert_contains(read_error(reader, "links:\n  - {from: a, to: b, width: 9}\n"), "1 to 5");
    g_autoptr(Map) steep = read_map(
        reader, "rooms: {b: {level: 2}}\nlinks:\n  - {from: a, to: b, kind: stairs, width: 3}\n");
    assert_contains(rollmap_next_warning(reader), "1 wide, not 3");
}

Test(carving, a_slip_in_an_architecture_is_refused_with_its_mend) {
    static const char *const CASES[][2] = {
        {"{halls: {a: {sizes: 9x9, parts: [naev]}}}", "did you mean 'nave'"},
        {"{halls: {a: {parts: [nave]}}}", "a great hall needs 'sizes'"},
        {"{halls: {a: {sizes: 9x90, parts: [nave]}}}", "each side from 3 to 41"},
        {"{halls: {a: {sizes: 9x9}}}", "needs 'parts'"},
        {"{halls: {a: {sizes: 9x9, parts: nave, niches: statew}}}", "statue"},
        {"{main-way: 3-2}", "from 1 to 5"},
        {"{parts: {a: {corners: blunt}}}", "unknown corners"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *text = g_strdup_printf("extend: dungeon\narchitecture: %s\n", CASES[i][0]);
        g_autoptr(rollmap) rm = workspace("loops theme=%s", scratch_write("slip.yaml", text));
        g_autoptr(GError) error = NULL;
        cr_assert_null(workspace_theme(rm, &error));
        assert_contains(error->message, "slip.yaml:2:");
        assert_contains(error->message, CASES[i][1]);
    }
}
