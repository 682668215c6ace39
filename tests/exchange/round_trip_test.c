#include "support/maps.h"

#include <string.h>

typedef enum { EDGE_OPEN, EDGE_CLOSED, EDGE_DOOR } EdgeSort;

static const char *const LINES[] = {
    "cluster levels=2",   "cluster theme=wilderness", "tunnels",      "five-room",
    "seven-room loops=9", "loops levels=3 rooms=24",  "ruin levels=2"};

static Point corner_of(const Map *map) {
    Rect bounds = {0};
    FOR_EACH (const Space, space, map->graph->spaces)
        bounds = rect_union(bounds, space_bounds(space));
    return (Point){bounds.x, bounds.y};
}

// Edges lie between the cells, on a grid twice as fine.
static void set_edges(Grid *edges, Rect cells, Side side, EdgeSort sort) {
    FOR_CELLS (cell, cells)
        grid_set(edges, point_step((Point){2 * cell.x, 2 * cell.y}, side), (int)sort);
}

static EdgeSort sort_of(Symbol kind, bool is_way) {
    return is_way || kind == SYMBOL_FALSE_DOOR ? EDGE_DOOR : EDGE_CLOSED;
}

static Grid *edges_of(const Map *map, int level, const Grid *owners) {
    Rect bounds = owners->bounds;
    Grid *edges = grid_new((Rect){2 * bounds.x, 2 * bounds.y, 2 * bounds.w, 2 * bounds.h});
    FOR_CELLS (cell, bounds)
        FOR_SIDES (side)
            set_edges(edges, rect_of_cell(cell), side,
                      grid_get(owners, cell) == grid_get(owners, point_step(cell, side))
                          ? EDGE_OPEN
                          : EDGE_CLOSED);
    FOR_EACH (const Opening, opening, map->openings) {
        const Link *link = opening->link == NONE ? NULL : link_at(map->graph, opening->link);
        bool is_gap = link && !link->way.secret &&
                      (opening->kind == SYMBOL_OPEN || symbol_info(opening->kind)->is_border) &&
                      grid_get(owners, opening->cell) != NONE &&
                      grid_get(owners, point_step(opening->cell, opening->side)) != NONE;
        if (opening->level == level)
            set_edges(edges, opening_cells(opening), opening->side,
                      is_gap ? EDGE_OPEN : sort_of(opening->kind, link != NULL));
    }
    FOR_EACH (const Mark, mark, map->marks)
        if (mark->level == level && mark->kind == MARK_SYMBOL && mark->side != SIDE_NONE)
            set_edges(edges, mark_cells(mark), mark->side,
                      sort_of(mark->symbol, symbol_is(mark->symbol, ROLE_DOORWAY | ROLE_SIGN) ||
                                                mark->symbol == SYMBOL_LEDGE));
    return edges;
}

static bool is_by_crossing(const Map *map, int level, Point fine) {
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Point, cell, space->floor.under)
            if (space->floor.level == level &&
                point_distance(fine, (Point){2 * cell->x, 2 * cell->y}) <= 1)
                return true;
    return false;
}

static void assert_same_level(const Map *map, const Map *back, int level, const char *what) {
    Point shift = {corner_of(back).x - corner_of(map).x, corner_of(back).y - corner_of(map).y};
    g_autoptr(Grid) owners = map_owners(map, level, 1);
    g_autoptr(Grid) back_owners = map_owners(back, level, 1);
    g_autoptr(Grid) edges = edges_of(map, level, owners);
    g_autoptr(Grid) back_edges = edges_of(back, level, back_owners);
    cr_assert(owners->bounds.w == back_owners->bounds.w &&
                  owners->bounds.h == back_owners->bounds.h,
              "%s", what);
    FOR_CELLS (cell, owners->bounds)
        if ((grid_get(owners, cell) == NONE) !=
            (grid_get(back_owners, (Point){cell.x + shift.x, cell.y + shift.y}) == NONE))
            cr_assert_fail("%s: the floor at %d,%d", what, cell.x, cell.y);
    FOR_CELLS (fine, edges->bounds)
        if (grid_get(edges, fine) !=
                grid_get(back_edges, (Point){fine.x + 2 * shift.x, fine.y + 2 * shift.y}) &&
            !is_by_crossing(map, level, fine))
            cr_assert_fail("%s: level %d, the edge at %g,%g", what, level, fine.x / 2.0,
                           fine.y / 2.0);
}

static int count_numbers(const Map *map) {
    int count = 0;
    FOR_EACH (const Space, space, map->graph->spaces)
        count += space->identity.number > 0;
    return count;
}

Test(round_trip, every_generator_keeps_its_floor_walls_and_doors) {
    static const char *const FORMATS[] = {"gridmapper", "url", "textmapper"};
    g_autoptr(rollmap) reader = workspace("render");
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        for (int seed = 1; seed <= 12; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            for (int j = 0; j < COUNT_OF(FORMATS); j++) {
                g_autofree char *what =
                    g_strdup_printf("%s, seed %d, %s", LINES[i], seed, FORMATS[j]);
                g_autoptr(GString) text = write_map(rm, map, FORMATS[j]);
                g_autoptr(Map) back = read_map(reader, text->str);
                for (int level = 1; level <= graph_deepest_level(map->graph); level++)
                    assert_same_level(map, back, level, what);
                cr_assert_geq(count_numbers(back), count_numbers(map), "%s", what);
            }
        }
    }
}

Test(round_trip, what_is_left_out_is_counted_in_one_warning) {
    g_autoptr(rollmap) rm = workspace("cluster npcs=3");
    g_autoptr(Map) map = roll_map(rm, 7);
    g_autoptr(GString) text = write_map(rm, map, "textmapper");
    assert_contains(rollmap_next_warning(rm), "people (3)");
    cr_assert_null(rollmap_next_warning(rm));
}

Test(round_trip, an_import_with_every_kind_of_mark_comes_back_the_same) {
    static const char CODE[] =
        "(1,1)av  ffnn \n  fR fw.f'left \\' <&> \"'f\n ffwvvvvv.\"mid\"ffdvvvvv.f\n nvv fdG.ftvvvv ssv \n ffffdvv.f\n";
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_map(rm, CODE);
    g_autoptr(GString) code = write_map(rm, map, "gridmapper");
    g_autoptr(Map) back = read_map(rm, code->str);
    g_autoptr(GString) again = write_map(rm, back, "gridmapper");
    cr_assert_str_eq(again->str, code->str);
    assert_same_level(map, back, 1, "marks");
    static const char *const PARTS[] = {"av",      "nn",      "fR",  "'left \\' <&> \"'",
                                        "\"mid\"", "wvvvvv.", "nvv", "dG.",
                                        "tvvvv",   "ssv",     "dvv."};
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(code->str, PARTS[i]);
    g_autoptr(GString) text = write_map(rm, map, "textmapper");
    assert_contains(text->str, "\"left ' &lt;&amp;&gt; &quot;\"");
}

Test(round_trip, text_mapper_finds_no_world_in_a_title) {
    static const char *const TITLES[] = {"0101 A867949-C", "Regina 1910\u00A0 X000000-0 & -&#x2D;"};
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        g_autoptr(rollmap) maker = workspace("five-room title='%s'", TITLES[i]);
        g_autoptr(Map) map = roll_map(maker, 1);
        g_autoptr(GString) text = write_map(maker, map, "textmapper");
        cr_assert_not(g_regex_match_simple("[0-9A-Z]{7}(-|&#45;)", text->str, 0, 0));
        g_autoptr(rollmap) reader = workspace("render");
        g_autoptr(Map) again = read_map(reader, text->str);
        cr_assert_str_eq(again->graph->title, TITLES[i]);
    }
}
