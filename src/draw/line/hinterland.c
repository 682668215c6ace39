// Every outward border spreads over the empty cells, and the first to reach a cell has it. The sea
// spreads faster than plain land, so it widens from its shore and finds its way out of a bay.
#include "draw/line/hinterland.h"

#include "base/drainage.h"
#include "base/heap.h"
#include "draw/outline/noise.h"

enum { LAND_MARGIN = 4, SEA_MARGIN = 8, PAST_FRAME = 5, DIAGONAL_TENTHS = 14 };
// Streams of noise, apart from those of the levels.
enum { NOISE_BEACH = 100, NOISE_SPREAD, NOISE_TRAIL };

static bool parts_the_same(const Grid *owners, Point cell, Point other, Side side) {
    return grid_get(owners, cell) == grid_get(owners, other) &&
           grid_get(owners, point_step(cell, side)) == grid_get(owners, point_step(other, side));
}

void find_border_ends(const Grid *owners, CellEdge edge, Point ends[2]) {
    for (int end = 0; end < 2; end++) {
        Side along = side_turn(edge.side, end ? 1 : -1);
        ends[end] = edge.cell;
        while (parts_the_same(owners, edge.cell, point_step(ends[end], along), edge.side))
            ends[end] = point_step(ends[end], along);
    }
}

Symbol border_along(const Hinterland *hinterland, CellEdge edge) {
    for (int i = 0; i < 2; i++, edge = cell_edge_flip(edge))
        if (grid_get(hinterland->borders[edge.side], edge.cell) != NONE)
            return (Symbol)grid_get(hinterland->borders[edge.side], edge.cell);
    return SYMBOL_OPEN;
}

// Barriers come last, since a trail may have been opened through one.
static void mark_borders(Hinterland *hinterland, const Map *map) {
    const Grid *owners = hinterland->owners;
    FOR_SIDES (side)
        hinterland->borders[side] = grid_new(owners->bounds);
    for (int barriers = 0; barriers < 2; barriers++) {
        FOR_EACH (const Opening, opening, map->openings) {
            Symbol border = border_of(opening->kind);
            if (opening->level != hinterland->level || (border != SYMBOL_OPEN) != barriers)
                continue;
            CellEdge edge = {opening->cell, opening->side};
            for (int i = 0; i < 2; i++, edge = cell_edge_flip(edge)) {
                Point ends[2];
                if (grid_get(owners, edge.cell) == NONE)
                    continue;
                find_border_ends(owners, edge, ends);
                grid_fill(hinterland->borders[edge.side], rect_between(ends[0], ends[1]),
                          (int)(barriers ? border : SYMBOL_TRAIL));
            }
        }
    }
}

static GArray *list_outward_edges(const Grid *owners) {
    GArray *edges = ARRAY_OF(CellEdge);
    FOR_CELLS (cell, owners->bounds)
        FOR_SIDES (side)
            if (grid_get(owners, cell) != NONE && grid_get(owners, point_step(cell, side)) == NONE)
                g_array_append_vals(edges, &(CellEdge){cell, side}, 1);
    return edges;
}

// How many times its length a step takes, in tenths, for what has the value.
typedef int Slowness(int value, Point cell);

// Spreads the values of `values` over its NONE cells, but not over those of `barred`, which may be
// NULL. Returns the time at which each was reached.
static Grid *spread(Grid *values, const Grid *barred, Slowness *slowness) {
    Rect bounds = values->bounds;
    Grid *times = grid_new(bounds);
    g_autoptr(GArray) front = ARRAY_OF(HeapEntry);
    FOR_CELLS (cell, bounds) {
        bool is_source = grid_get(values, cell) != NONE;
        bool is_front = false;
        FOR_SIDES (side)
            is_front |= is_source && grid_get(values, point_step(cell, side)) == NONE;
        if (is_source)
            grid_set(times, cell, 0);
        if (is_front)
            heap_push(front, 0, grid_index(values, cell));
    }
    for (HeapEntry first; heap_pop(front, &first);) {
        Point cell = {bounds.x + first.item % bounds.w, bounds.y + first.item / bounds.w};
        if (first.priority > grid_get(times, cell))
            continue;
        int slow = slowness ? slowness(grid_get(values, cell), cell) : TENTHS;
        Rect around = rect_intersection(rect_grow(rect_of_cell(cell), 1), bounds);
        FOR_CELLS (next, around) {
            int length = point_distance(cell, next) == 1 ? TENTHS : DIAGONAL_TENTHS;
            int time = first.priority + length * slow / TENTHS;
            if ((grid_get(times, next) != NONE && grid_get(times, next) <= time) ||
                (barred && grid_get(barred, next) != NONE))
                continue;
            grid_set(times, next, time);
            grid_set(values, next, grid_get(values, cell));
            heap_push(front, time, grid_index(values, next));
        }
    }
    return times;
}

static int slowness_of_border(int border, Point cell) {
    double usual = border == SYMBOL_SHORE   ? 9
                   : border == SYMBOL_TRAIL ? 11
                   : border == SYMBOL_PEAKS ? 15
                                            : 22;
    return (int)(usual * (1 + 0.45 * noise_at(NOISE_SPREAD + border, cell_middle(cell), 5)));
}

// A cliff that carries on from a shore has the sea at its foot.
static void flood_sea_cliffs(const Hinterland *hinterland, CellEdge shore) {
    for (int turn = -1; turn <= 1; turn += 2)
        for (CellEdge edge = cell_edge_after(hinterland->owners, shore, turn);
             border_along(hinterland, edge) == SYMBOL_CLIFF;
             edge = cell_edge_after(hinterland->owners, edge, turn))
            grid_set(hinterland->beyond, cell_edge_flip(edge).cell, SYMBOL_SHORE);
}

// `dry` (of Point) lists cells that must be plain land.
static void find_beyond(Hinterland *hinterland, const GArray *edges, const GArray *dry) {
    g_free(hinterland->beyond);
    hinterland->beyond = grid_new(hinterland->nearest->bounds);
    FOR_EACH (const Point, cell, dry)
        grid_set(hinterland->beyond, *cell, SYMBOL_OPEN);
    FOR_EACH (const CellEdge, edge, edges)
        grid_set(hinterland->beyond, cell_edge_flip(*edge).cell,
                 (int)border_along(hinterland, *edge));
    FOR_EACH (const CellEdge, edge, edges)
        if (border_along(hinterland, *edge) == SYMBOL_SHORE)
            flood_sea_cliffs(hinterland, *edge);
    g_free(spread(hinterland->beyond, hinterland->owners, slowness_of_border));
}

static bool has_area_within(const Grid *owners, Point cell, Side side, int cells) {
    return !grid_is_all(owners, rect_between(cell, point_move(cell, side, cells)), NONE);
}

// A beach of uneven width makes capes and coves of a straight border. A narrow inlet has no room
// for one.
static bool is_under_water(const Hinterland *hinterland, Point cell) {
    enum { INLET_CELLS = 4 };
    if (grid_get(hinterland->beyond, cell) != SYMBOL_SHORE)
        return false;
    for (Side side = SIDE_NORTH; side <= SIDE_EAST; side++)
        if (has_area_within(hinterland->owners, cell, side, INLET_CELLS) &&
            has_area_within(hinterland->owners, cell, side_opposite(side), INLET_CELLS))
            return true;
    double beach = 2.1 + 2.2 * noise_at(NOISE_BEACH, cell_middle(cell), 4.7);
    return grid_get(hinterland->distances, cell) > TENTHS * CLAMP(beach, 1.2, 3);
}

static void find_sea(Hinterland *hinterland, Rect bounds) {
    enum { DRY, PUDDLE, WET, LARGEST_PUDDLE = 12 };
    g_autoptr(Grid) land = grid_new(bounds);
    FOR_CELLS (cell, bounds)
        grid_set(land, cell, is_under_water(hinterland, cell) ? PUDDLE : DRY);
    FOR_CELLS (cell, bounds)
        if (grid_get(land, cell) == PUDDLE && grid_flood(land, cell, WET) <= LARGEST_PUDDLE)
            grid_flood(land, cell, DRY);
    FOR_CELLS (cell, bounds)
        grid_set(land, cell, grid_get(land, cell) == WET ? NONE : DRY);
    hinterland->sea = spread(land, NULL, NULL);
    FOR_CELLS (cell, bounds)
        if (grid_get(hinterland->sea, cell) == 0)
            grid_set(hinterland->sea, cell, NONE);
}

// A trail keeps away from the areas, the water and the mountains.
static int price_trail(const void *context, Point cell, Side heading) {
    const Hinterland *hinterland = context;
    if (grid_get(hinterland->owners, cell) != NONE)
        return NONE;
    Point next = point_step(cell, heading);
    int price = 12 + (int)(10 * noise_at(NOISE_TRAIL, cell_middle(next), 3));
    price += grid_get(hinterland->distances, next) < 3 * TENTHS ? 20 : 0;
    price += grid_get(hinterland->beyond, next) == SYMBOL_TRAIL ? 0 : 8;
    price += grid_get(hinterland->beyond, next) == SYMBOL_PEAKS ? 20 : 0;
    FOR_SIDES (side)
        price += grid_get(hinterland->beyond, point_move(next, side, 3)) == SYMBOL_SHORE ? 40 : 0;
    return price;
}

static void find_ways_out(Hinterland *hinterland, Rect bounds) {
    g_autoptr(Grid) outlets = grid_new(bounds);
    FOR_CELLS (cell, bounds)
        if (!rect_has(rect_grow(bounds, -1), cell))
            grid_set(outlets, cell, 0);
    hinterland->ways_out = drain_to_outlets(outlets, price_trail, hinterland);
}

GArray *hinterland_way_out(const Hinterland *hinterland, const Opening *opening) {
    GArray *cells = ARRAY_OF(Point);
    bool is_listed_inside = grid_get(hinterland->owners, opening->cell) != NONE;
    Point cell = point_move(opening->cell, opening->side, is_listed_inside);
    if (opening->level != hinterland->level || opening->link == NONE ||
        grid_get(hinterland->owners, cell) != NONE)
        return cells;
    for (;;) {
        g_array_append_val(cells, cell);
        int heading = grid_get(hinterland->ways_out, cell);
        if (heading == NONE || heading == SIDE_NONE)
            return cells;
        cell = point_step(cell, (Side)heading);
    }
}

// Where the sea has spread over the way of a trail, all spreads again, with that way as land.
static void keep_trails_dry(Hinterland *hinterland, const Map *map, const GArray *edges) {
    g_autoptr(GArray) dry = ARRAY_OF(Point);
    bool is_flooded = false;
    FOR_EACH (const Opening, opening, map->openings) {
        g_autoptr(GArray) way = hinterland_way_out(hinterland, opening);
        FOR_EACH (const Point, cell, way) {
            Rect verge = rect_grow(rect_of_cell(*cell), 1);
            FOR_CELLS (near, verge) {
                is_flooded |= grid_get(hinterland->beyond, near) == SYMBOL_SHORE;
                if (grid_get(hinterland->owners, near) == NONE)
                    g_array_append_val(dry, near);
            }
        }
    }
    if (is_flooded)
        find_beyond(hinterland, edges, dry);
}

Hinterland *hinterland_new(const Map *map, int level, const Grid *owners) {
    Hinterland *hinterland = g_new(Hinterland, 1);
    *hinterland = (Hinterland){
        .level = level, .owners = owners, .frame = rect_grow(owners->bounds, LAND_MARGIN)};
    mark_borders(hinterland, map);
    g_autoptr(GArray) edges = list_outward_edges(owners);
    FOR_EACH (const CellEdge, edge, edges)
        if (border_along(hinterland, *edge) == SYMBOL_SHORE)
            hinterland->frame = rect_union(
                hinterland->frame, rect_of_cell(point_move(edge->cell, edge->side, SEA_MARGIN)));
    Rect bounds = rect_grow(hinterland->frame, PAST_FRAME);
    hinterland->nearest = grid_new(bounds);
    FOR_CELLS (cell, owners->bounds)
        grid_set(hinterland->nearest, cell, grid_get(owners, cell));
    hinterland->distances = spread(hinterland->nearest, NULL, NULL);
    g_autoptr(GArray) no_cells = ARRAY_OF(Point);
    find_beyond(hinterland, edges, no_cells);
    find_ways_out(hinterland, bounds);
    keep_trails_dry(hinterland, map, edges);
    find_sea(hinterland, bounds);
    return hinterland;
}

void hinterland_free(Hinterland *hinterland) {
    if (!hinterland)
        return;
    FOR_SIDES (side)
        g_free(hinterland->borders[side]);
    g_free(hinterland->distances);
    g_free(hinterland->nearest);
    g_free(hinterland->beyond);
    g_free(hinterland->sea);
    g_free(hinterland->ways_out);
    g_free(hinterland);
}
