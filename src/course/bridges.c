// The banks of each space are joined by Kruskal's method, from all the straight spans between them.
// Every bank of some size gets a bridge, so that none points at a secret door.
#include "course/bridges.h"

#include "base/union_find.h"
#include "course/cover.h"
#include "model/banks.h"

enum { LONGEST_SPAN = 7, SMALLEST_BANK = 10 };
// A bank with no way out is a scrap if it is smaller than this.
enum { LARGEST_SCRAP = 24, BRIDGES_APART = 7 };

typedef struct {
    Bridge bridge;
    int banks[2];
    int price;
} BridgeSite;

typedef struct {
    const Bed *bed;
    Grid *footing;
    int space;
    const Banks *banks;
} Bridger;

static int compare_prices(const void *a, const void *b) {
    return ((const BridgeSite *)a)->price - ((const BridgeSite *)b)->price;
}

// Those at which one steps off into a wall.
static int count_blind_ends(const Bed *bed, Bridge bridge) {
    int count = 0;
    for (int end = 0; end < 2; end++) {
        Rect beyond = bridge_landing(
            (Bridge){rect_union(bridge.cells, bridge_landing(bridge, end)), bridge.axis}, end);
        count += grid_get(bed->owners, (Point){beyond.x, beyond.y}) == NONE;
    }
    return count;
}

// Short is best, then near the middle, with room to step off and away from doorways.
static int price_bridge(const Bridger *bridger, Bridge bridge) {
    int price = 12 * bridge.cells.w * bridge.cells.h +
                centres_apart(bridge.cells, bridger->banks->indices->bounds);
    price += 25 * count_blind_ends(bridger->bed, bridge);
    for (int end = 0; end < 2; end++) {
        Rect landing = bridge_landing(bridge, end);
        Point cell = {landing.x, landing.y};
        price +=
            bed_has(bridger->bed, cell, BED_DOORWAY | BED_FLIGHT | BED_STEPS | BED_PILLAR) ? 20 : 0;
        FOR_SIDES (side)
            price += grid_get(bridger->banks->indices, point_step(cell, side)) == NONE ? 5 : 0;
    }
    return price;
}

static void add_crossing(const Bridger *bridger, Point from, Side side, GArray *crossings) {
    const Grid *indices = bridger->banks->indices;
    Point to = point_step(from, side);
    while (grid_get(bridger->bed->owners, to) == bridger->space && grid_get(indices, to) == NONE &&
           point_distance(from, to) <= LONGEST_SPAN)
        to = point_step(to, side);
    if (grid_get(indices, to) == NONE || grid_get(indices, to) == grid_get(indices, from))
        return;
    Bridge bridge = {rect_between(point_step(from, side), point_move(to, side, -1)),
                     side_axis(side)};
    BridgeSite crossing = {
        bridge, {grid_get(indices, from), grid_get(indices, to)}, price_bridge(bridger, bridge)};
    g_array_append_val(crossings, crossing);
}

// The walkways of a passage need no bridge, if each leads to a room and one goes right through.
static bool needs_joining(const Bridger *bridger, const BridgeSite *crossing) {
    const Banks *banks = bridger->banks;
    Bank one = AT(banks->all, Bank, crossing->banks[0]);
    Bank other = AT(banks->all, Bank, crossing->banks[1]);
    if (one.way_count && other.way_count)
        return space_at(bridger->bed->map->graph, bridger->space)->floor.dug_for == NONE ||
               !banks_are_walkable(banks);
    return (one.way_count || one.cell_count >= SMALLEST_BANK) &&
           (other.way_count || other.cell_count >= SMALLEST_BANK);
}

static bool is_clear_of_bridges(const Grid *footing, Rect cells) {
    FOR_CELLS (cell, cells)
        if (footing_has(footing, cell, FOOTING_BRIDGE))
            return false;
    return true;
}

// Returns whether all the banks that have a way out are now joined, as far as they need to be.
static bool bridge_space(const Bed *bed, Course *course, Grid *footing, int space) {
    g_autoptr(Banks) banks = banks_new(bed->map, bed->exits, space, footing);
    Bridger bridger = {.bed = bed, .footing = footing, .space = space, .banks = banks};
    g_autoptr(GArray) crossings = ARRAY_OF(BridgeSite);
    FOR_CELLS (cell, banks->indices->bounds) {
        if (grid_get(banks->indices, cell) == NONE)
            continue;
        add_crossing(&bridger, cell, SIDE_EAST, crossings);
        add_crossing(&bridger, cell, SIDE_SOUTH, crossings);
    }
    g_array_sort(crossings, compare_prices);
    g_autoptr(UnionFind) joined = union_find_new(length_of(banks->all) + 1);
    FOR_EACH (const BridgeSite, crossing, crossings) {
        if (!needs_joining(&bridger, crossing) ||
            !is_clear_of_bridges(footing, crossing->bridge.cells) ||
            !union_find_join(joined, crossing->banks[0], crossing->banks[1]))
            continue;
        g_array_append_val(course->bridges, crossing->bridge);
        footing_add_bridge(footing, crossing->bridge);
    }
    g_autoptr(Banks) after = banks_new(bed->map, bed->exits, space, footing);
    int with_ways = 0;
    FOR_EACH (const Bank, bank, after->all)
        with_ways += bank->way_count > 0;
    return banks_are_walkable(after) &&
           (with_ways <= 1 || space_at(bed->map->graph, space)->floor.dug_for != NONE);
}

static Grid *footing_of_course(const Bed *bed, const Course *course) {
    Grid *footing = grid_new(
        rect_intersection(bed->owners->bounds, rect_grow(course_bounds(course), LONGEST_SPAN + 1)));
    grid_fill(footing, footing->bounds, 0);
    footing_add_course(footing, bed->owners, course);
    return footing;
}

static bool still_spans(const Bed *bed, const Grid *footing, Bridge bridge) {
    int space = grid_get(bed->owners, (Point){bridge.cells.x, bridge.cells.y});
    bool has_gap = false;
    FOR_CELLS (cell, bridge.cells)
        has_gap |= footing_has(footing, cell, FOOTING_GAP);
    for (int end = 0; end < 2; end++) {
        Rect landing = bridge_landing(bridge, end);
        FOR_CELLS (cell, landing)
            if (grid_get(bed->owners, cell) != space || footing_has(footing, cell, FOOTING_GAP))
                return false;
    }
    return has_gap && grid_is_all(bed->owners, bridge.cells, space);
}

// Returns false if it had to cover a part, which may undo bridges.
static bool try_bridging(const Bed *bed, Course *course) {
    g_autoptr(Grid) footing = footing_of_course(bed, course);
    for (int i = length_of(course->bridges) - 1; i >= 0; i--)
        if (!still_spans(bed, footing, AT(course->bridges, Bridge, i)))
            g_array_remove_index(course->bridges, i);
    FOR_EACH (const Bridge, bridge, course->bridges)
        footing_add_bridge(footing, *bridge);
    g_autoptr(GArray) spaces = list_cut_spaces(bed->map, bed->owners, footing);
    bool has_covered = false;
    FOR_EACH (const int, space, spaces)
        if (!bridge_space(bed, course, footing, *space))
            has_covered |= cover_in_space(bed, course, *space);
    return !has_covered;
}

void bridge_course(const Bed *bed, Course *course) {
    bool is_done = course->kind == COURSE_RAILS;
    while (!is_done)
        is_done = try_bridging(bed, course);
}

int count_crossing_faults(const Bed *bed, const Course *course) {
    g_autoptr(Grid) footing = footing_of_course(bed, course);
    g_autoptr(GArray) spaces = list_cut_spaces(bed->map, bed->owners, footing);
    int faults = 0;
    FOR_EACH (const int, space, spaces) {
        g_autoptr(Banks) banks = banks_new(bed->map, bed->exits, *space, footing);
        FOR_EACH (const Bank, bank, banks->all)
            faults += !bank->way_count && bank->cell_count > 3 && bank->cell_count < LARGEST_SCRAP;
    }
    for (int i = 0; i < length_of(course->bridges); i++) {
        Bridge bridge = AT(course->bridges, Bridge, i);
        faults += count_blind_ends(bed, bridge);
        for (int j = 0; j < i; j++) {
            Rect near = rect_grow(AT(course->bridges, Bridge, j).cells, BRIDGES_APART - 1);
            faults += rect_is_empty(rect_intersection(near, bridge.cells)) ? 0 : 2;
        }
    }
    return faults;
}
