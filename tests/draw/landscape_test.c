#include "draw/line/country.h"
#include "draw/line/landscape.h"
#include "support/maps.h"

#include <string.h>

enum { SEEDS = 60 };

static int count_openings(const Map *map, Symbol kind) {
    int count = 0;
    FOR_EACH (const Opening, opening, map->openings)
        count += opening->kind == kind;
    return count;
}

static bool lies_in_gap(const Grid *owners, Point cell) {
    g_autoptr(Grid) ground = grid_new(rect_grow(owners->bounds, 1));
    FOR_CELLS (other, owners->bounds)
        grid_set(ground, other, grid_get(owners, other));
    grid_flood(ground, (Point){ground->bounds.x, ground->bounds.y}, 0);
    return rect_has(ground->bounds, cell) && grid_get(ground, cell) == NONE;
}

// Water in a gap that areas enclose is a lake, and does not count.
static int count_seas(const Hinterland *hinterland) {
    g_autoptr(Grid) water = grid_new(hinterland->sea->bounds);
    FOR_CELLS (cell, water->bounds)
        grid_set(water, cell, grid_get(hinterland->sea, cell) == NONE ? NONE : 0);
    int count = 0;
    FOR_CELLS (cell, water->bounds)
        if (grid_get(water, cell) == 0 && grid_flood(water, cell, 1))
            count += !lies_in_gap(hinterland->owners, cell);
    return count;
}

static bool sea_reaches_edge(const Hinterland *hinterland) {
    FOR_SIDES (side)
        if (!grid_is_all(hinterland->sea, rect_edge(hinterland->frame, side), NONE))
            return true;
    return false;
}

Test(landscape, there_is_one_open_sea_and_every_trail_comes_by_land) {
    g_autoptr(rollmap) rm = workspace("cluster theme=wilderness");
    int coasts = 0;
    int open_seas = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Grid) owners = map_owners(map, 1, 0);
        g_autoptr(Hinterland) hinterland = hinterland_new(map, 1, owners);
        bool has_shore = false;
        FOR_EACH (const Opening, opening, map->openings) {
            CellEdge edge = {opening->cell, opening->side};
            has_shore |=
                opening->kind == SYMBOL_SHORE && !lies_in_gap(owners, cell_edge_flip(edge).cell);
            if (opening->link == NONE || !link_is_entrance(link_at(map->graph, opening->link)))
                continue;
            g_autoptr(GArray) way = hinterland_way_out(hinterland, opening);
            cr_expect_not(rect_has(hinterland->frame, AT(way, Point, way->len - 1)), "seed %d",
                          seed);
        }
        cr_expect_eq(count_seas(hinterland), has_shore, "seed %d", seed);
        open_seas += sea_reaches_edge(hinterland);
        coasts += has_shore;
    }
    cr_assert_gt(coasts, SEEDS / 2);
    // A lone shore in a narrow notch between two trails can only be that of a lake.
    cr_assert_geq(open_seas, coasts - SEEDS / 30);
}

static double distance_to_river(const GArray *rivers, Vec at) {
    double least = INFINITY;
    FOR_EACH (const River, river, rivers)
        for (int i = 1; i < length_of(river->points); i++)
            least = fmin(
                least, stroke_distance(
                           (Stroke){AT(river->points, Vec, i - 1), AT(river->points, Vec, i)}, at));
    return least;
}

Test(landscape, rivers_pass_under_their_crossings_and_reach_the_sea_or_the_edge) {
    int mouths[MOUTH_POOL + 1] = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(rollmap) rm = workspace("cluster theme=wilderness rooms=%d", seed % 5 ? 10 : 40);
        g_autoptr(Map) map = roll_map(rm, seed);
        assert_playable(map, seed);
        g_autoptr(Grid) owners = map_owners(map, 1, 0);
        g_autoptr(Hinterland) hinterland = hinterland_new(map, 1, owners);
        g_autoptr(GArray) rivers = trace_rivers(map, hinterland);
        FOR_EACH (const River, river, rivers) {
            mouths[river->mouth]++;
            cr_expect_neq(river->mouth, MOUTH_POOL, "seed %d", seed);
        }
        FOR_EACH (const Opening, opening, map->openings) {
            double distance = distance_to_river(
                rivers, country_bend(1, along_side(opening->cell, opening->side, 0.5)));
            if (opening->kind == SYMBOL_FORD || opening->kind == SYMBOL_BRIDGE)
                cr_expect_lt(distance, 0.15, "seed %d", seed);
            else if (opening->kind == SYMBOL_TRAIL)
                cr_expect_gt(distance, 0.4, "seed %d", seed);
        }
    }
    cr_assert(mouths[MOUTH_SEA] && mouths[MOUTH_EDGE] && mouths[MOUTH_RIVER]);
}

Test(landscape, strict_keeps_every_shore_and_the_default_says_what_it_changed) {
    int changed = 0;
    for (int seed = 1; seed <= 30; seed++) {
        g_autoptr(rollmap) strict = workspace("cluster theme=wilderness strict");
        g_autoptr(rollmap) usual = workspace("cluster theme=wilderness");
        g_autoptr(Map) letter = roll_map(strict, seed);
        g_autoptr(Map) map = roll_map(usual, seed);
        int rolled = 0;
        FOR_EACH (const Roll, roll, map->graph->log->rolls)
            rolled += g_str_equal(roll->rule, "cluster.edge") && g_str_equal(roll->result, "shore");
        cr_assert_eq(count_openings(letter, SYMBOL_SHORE), rolled, "seed %d", seed);
        bool is_marked = false;
        FOR_EACH (const Space, space, letter->graph->spaces)
            cr_assert_null(space->identity.adjusted);
        FOR_EACH (const Space, space, map->graph->spaces)
            is_marked |= space->identity.adjusted && strstr(space->identity.adjusted, "shore");
        FOR_EACH (const Link, link, map->graph->links)
            is_marked |= link_is_entrance(link) && link->adjusted;
        bool differs = count_openings(map, SYMBOL_SHORE) != rolled;
        cr_assert(is_marked || !differs, "seed %d", seed);
        changed += differs;
    }
    cr_assert_gt(changed, 0);
}
