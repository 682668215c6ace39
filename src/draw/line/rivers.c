// The map says along which borders a river runs. Here those stretches are joined up, corner by
// corner: every corner drains to the sea or the edge, for nothing along such a stretch. A river is
// the way down from a stretch's upper end, and it widens with all that lies upstream.
#include "draw/line/rivers.h"

#include "base/drainage.h"
#include "draw/line/country.h"
#include "draw/outline/noise.h"

enum { NOISE_VALLEY = 400, NOISE_MEANDER_X, NOISE_MEANDER_Y };
enum { HEADWATER_STEPS = 9, SMOOTHINGS = 4, DEEP_ENOUGH = 2 * TENTHS };
// The prices of ending. The sea is worth a detour, and a pool is the last resort.
enum { AT_SEA = 0, AT_EDGE = 400, IN_POOL = 1 << 20, IN_POOL_MIDWAY = 1 << 21 };

// Its grids are of corners.
typedef struct {
    const Hinterland *hinterland;
    Grid *crossings; // not NONE at the ends of a ford or a bridge, which must not move
    Grid *trails;    // not NONE beside a trail beyond the areas
    Grid *headings;  // downstream
    Grid *inflows;   // the number of streams that run in; NONE where there is no river
    Grid *flows;     // the length of all that lies upstream
    Grid *drawn;     // the index in `places`
    GArray *places;  // of Vec: where corners lie once their river is smoothed
} Basin;

static void mark_ways(const Basin *basin, const Map *map) {
    const Hinterland *hinterland = basin->hinterland;
    FOR_EACH (const Opening, opening, map->openings) {
        CellEdge edge = {opening->cell, opening->side};
        if (opening->level != hinterland->level || opening->link == NONE)
            continue;
        grid_set(basin->crossings, cell_edge_start(edge), 0);
        grid_set(basin->crossings, cell_edge_start(cell_edge_flip(edge)), 0);
        g_autoptr(GArray) way = hinterland_way_out(hinterland, opening);
        FOR_EACH (const Point, cell, way)
            grid_fill(basin->trails, (Rect){cell->x - 1, cell->y - 1, 4, 4}, 0);
    }
}

static bool is_river_edge(const Basin *basin, Point corner, Side heading) {
    return border_along(basin->hinterland, cell_edge_from(corner, heading)) == SYMBOL_RIVER;
}

static int count_river_edges(const Basin *basin, Point corner) {
    int count = 0;
    FOR_SIDES (heading)
        count += is_river_edge(basin, corner, heading);
    return count;
}

// Between areas, a river may only take a border of which the map says nothing.
static int price_river(const void *context, Point corner, Side heading) {
    enum { ALONG_AREA = 70, BESIDE_AREA = 12, IN_MOUNTAINS = 25, BESIDE_TRAIL = 400 };
    const Basin *basin = context;
    const Hinterland *hinterland = basin->hinterland;
    CellEdge edge = cell_edge_from(corner, heading);
    int right = grid_get(hinterland->owners, edge.cell);
    int left = grid_get(hinterland->owners, cell_edge_flip(edge).cell);
    Symbol border = left == right ? SYMBOL_OPEN : border_along(hinterland, edge);
    if (border == SYMBOL_RIVER)
        return 0;
    if (left != NONE && right != NONE)
        return left != right && border == SYMBOL_OPEN ? ALONG_AREA : NONE;
    if (grid_get(basin->crossings, corner) != NONE &&
        grid_get(basin->crossings, point_step(corner, heading)) != NONE)
        return NONE;
    double valley = 1 + noise_at(NOISE_VALLEY, (Vec){corner.x, corner.y}, 2.8);
    int distance = MIN(grid_get(hinterland->distances, edge.cell),
                       grid_get(hinterland->distances, cell_edge_flip(edge).cell));
    return 2 + (int)(9 * valley * valley * valley) + (distance < 3 * TENTHS ? BESIDE_AREA : 0) +
           (left == right ? 0 : ALONG_AREA) +
           (grid_get(hinterland->beyond, corner) == SYMBOL_PEAKS ? IN_MOUNTAINS : 0) +
           (grid_get(basin->trails, corner) == NONE ? 0 : BESIDE_TRAIL);
}

static Mouth mouth_at(const Basin *basin, Point corner) {
    const Hinterland *hinterland = basin->hinterland;
    if (grid_get(hinterland->sea, corner) >= DEEP_ENOUGH)
        return MOUTH_SEA;
    return rect_has(rect_grow(hinterland->frame, 2), corner) ? MOUTH_POOL : MOUTH_EDGE;
}

static Grid *find_headings(const Basin *basin) {
    Rect corners = basin->flows->bounds;
    g_autoptr(Grid) outlets = grid_new(corners);
    FOR_CELLS (corner, corners) {
        Mouth mouth = mouth_at(basin, corner);
        int edges = count_river_edges(basin, corner);
        if (mouth != MOUTH_POOL)
            grid_set(outlets, corner, mouth == MOUTH_SEA ? AT_SEA : AT_EDGE);
        else if (edges)
            grid_set(outlets, corner, edges == 1 ? IN_POOL : IN_POOL_MIDWAY);
    }
    return drain_to_outlets(outlets, price_river, basin);
}

// Moves to the next corner, unless the river ends here.
static bool go_downstream(const Basin *basin, Point *corner) {
    int heading = grid_get(basin->headings, *corner);
    if (heading == SIDE_NONE)
        return false;
    *corner = point_step(*corner, (Side)heading);
    return true;
}

static void wet_the_way_down(const Basin *basin, Point corner) {
    if (grid_get(basin->inflows, corner) != NONE)
        return;
    grid_set(basin->inflows, corner, 0);
    for (int before = NONE; before == NONE && go_downstream(basin, &corner);) {
        before = grid_get(basin->inflows, corner);
        grid_set(basin->inflows, corner, MAX(before, 0) + 1);
    }
}

// How well a corner suits the stream above `below`, or NONE. It climbs away from the areas.
static int rate_headwater(const Basin *basin, Point corner, Point below) {
    const Hinterland *hinterland = basin->hinterland;
    Rect cells = {corner.x - 1, corner.y - 1, 2, 2};
    Side heading = side_towards(corner, below);
    CellEdge edge = cell_edge_from(corner, heading);
    bool is_between_areas = grid_get(hinterland->owners, edge.cell) != NONE &&
                            grid_get(hinterland->owners, cell_edge_flip(edge).cell) != NONE;
    bool is_clear = rect_has(hinterland->frame, corner) && !is_between_areas &&
                    grid_get(basin->crossings, corner) == NONE &&
                    grid_is_all(hinterland->sea, rect_grow(cells, 2), NONE) &&
                    grid_get(basin->trails, corner) == NONE;
    FOR_SIDES (side)
        is_clear &= point_equal(point_step(corner, side), below) ||
                    grid_get(basin->inflows, point_step(corner, side)) == NONE;
    if (!is_clear || grid_get(basin->inflows, corner) != NONE)
        return NONE;
    return (grid_is_all(hinterland->owners, cells, NONE) ? 5 : 1) * TENTHS +
           MIN(grid_get(hinterland->distances, corner), 3 * TENTHS) +
           (grid_get(hinterland->beyond, corner) == SYMBOL_PEAKS ? TENTHS : 0) -
           (int)(TENTHS * noise_at(NOISE_VALLEY, (Vec){corner.x, corner.y}, 3.2));
}

// A river that starts on the rim comes from farther off. Returns its new source.
static Point add_headwater(const Basin *basin, Point source) {
    for (int step = 0; step < HEADWATER_STEPS; step++) {
        Side best = SIDE_NONE;
        int best_rating = NONE;
        FOR_SIDES (side) {
            int rating = rate_headwater(basin, point_step(source, side), source);
            best = rating > best_rating ? side : best;
            best_rating = MAX(rating, best_rating);
        }
        if (best == SIDE_NONE)
            break;
        grid_set(basin->inflows, source, 1);
        source = point_step(source, best);
        grid_set(basin->inflows, source, 0);
        grid_set(basin->headings, source, (int)side_opposite(best));
    }
    return source;
}

// The flow goes on from a meeting of streams once the last of them has come in.
static void add_up_flow(const Basin *basin, Point corner) {
    int flow = 0;
    grid_set(basin->flows, corner, flow);
    while (go_downstream(basin, &corner)) {
        flow += 1 + MAX(grid_get(basin->flows, corner), 0);
        grid_set(basin->flows, corner, flow);
        grid_set(basin->inflows, corner, grid_get(basin->inflows, corner) - 1);
        if (grid_get(basin->inflows, corner) > 0)
            return;
    }
}

static Vec meander(const Basin *basin, Point corner) {
    Vec at = {corner.x, corner.y};
    if (grid_get(basin->drawn, corner) != NONE)
        return AT(basin->places, Vec, grid_get(basin->drawn, corner));
    if (!grid_is_all(basin->crossings, rect_grow(rect_of_cell(corner), 1), NONE))
        return at;
    double reach = grid_get(basin->hinterland->distances, corner) > 2 * TENTHS ? 1.7 : 1;
    return (Vec){at.x + reach * noise_at(NOISE_MEANDER_X, at, 2.4),
                 at.y + reach * noise_at(NOISE_MEANDER_Y, at, 2.4)};
}

// Along `corners` (of Point). Where the first or last is already drawn, it joins that river.
static River draw_river(const Basin *basin, const GArray *corners) {
    int count = length_of(corners);
    Point last = AT(corners, Point, count - 1);
    River river = {.points = ARRAY_OF(Vec),
                   .half_widths = ARRAY_OF(double),
                   .mouth =
                       grid_get(basin->drawn, last) == NONE ? mouth_at(basin, last) : MOUTH_RIVER};
    FOR_EACH (const Point, corner, corners)
        g_array_append_vals(river.points, (Vec[]){meander(basin, *corner)}, 1);
    for (int pass = 0; pass < SMOOTHINGS; pass++)
        for (int i = 1; i + 1 < count; i++)
            if (grid_get(basin->crossings, AT(corners, Point, i)) == NONE)
                smooth_point(river.points, i);
    for (int i = 0; i < count; i++) {
        // A tributary keeps its own width into the river that it joins.
        int flow = grid_get(basin->flows, AT(corners, Point, MIN(i, count - 2)));
        double half_width = fmin(0.06 + 0.062 * sqrt(flow), 0.38);
        g_array_append_val(river.half_widths, half_width);
        grid_set(basin->drawn, AT(corners, Point, i), length_of(basin->places));
        g_array_append_val(basin->places, AT(river.points, Vec, i));
        AT(river.points, Vec, i) = country_bend(basin->hinterland->level, AT(river.points, Vec, i));
    }
    return river;
}

static River follow_river(const Basin *basin, Point corner) {
    g_autoptr(GArray) corners = ARRAY_OF(Point);
    do
        g_array_append_val(corners, corner);
    while (grid_get(basin->drawn, corner) == NONE && go_downstream(basin, &corner));
    return draw_river(basin, corners);
}

// Where rivers ring an area, the ways down part at one edge, which neither takes.
static void close_rings(const Basin *basin, const GArray *wet, GArray *rivers) {
    FOR_EACH (const Point, corner, wet) {
        for (Side heading = SIDE_EAST; heading <= SIDE_SOUTH; heading++) {
            Point ends[] = {*corner, point_step(*corner, heading)};
            if (!is_river_edge(basin, *corner, heading) ||
                grid_get(basin->headings, ends[0]) == (int)heading ||
                grid_get(basin->headings, ends[1]) == (int)side_opposite(heading))
                continue;
            g_autoptr(GArray) corners = g_array_append_vals(ARRAY_OF(Point), ends, 2);
            g_array_append_vals(rivers, (River[]){draw_river(basin, corners)}, 1);
        }
    }
}

static void clear_river(River *river) {
    g_array_unref(river->points);
    g_array_unref(river->half_widths);
}

static void add_rivers(const Basin *basin, const GArray *wet, GArray *rivers) {
    g_autoptr(GArray) sources = ARRAY_OF(Point);
    FOR_EACH (const Point, corner, wet)
        wet_the_way_down(basin, *corner);
    FOR_EACH (const Point, corner, wet)
        if (grid_get(basin->inflows, *corner) == 0)
            g_array_append_vals(sources, (Point[]){add_headwater(basin, *corner)}, 1);
    FOR_EACH (const Point, source, sources)
        add_up_flow(basin, *source);
    FOR_EACH (const Point, source, sources)
        g_array_append_vals(rivers, (River[]){follow_river(basin, *source)}, 1);
    close_rings(basin, wet, rivers);
}

GArray *trace_rivers(const Map *map, const Hinterland *hinterland) {
    GArray *rivers = ARRAY_OF(River);
    g_array_set_clear_func(rivers, (GDestroyNotify)clear_river);
    Rect corners = hinterland->sea->bounds;
    g_autoptr(Grid) crossings = grid_new(corners);
    g_autoptr(Grid) trails = grid_new(corners);
    g_autoptr(Grid) inflows = grid_new(corners);
    g_autoptr(Grid) flows = grid_new(corners);
    g_autoptr(Grid) drawn = grid_new(corners);
    g_autoptr(GArray) places = ARRAY_OF(Vec);
    Basin basin = {.hinterland = hinterland,
                   .crossings = crossings,
                   .trails = trails,
                   .inflows = inflows,
                   .flows = flows,
                   .drawn = drawn,
                   .places = places};
    g_autoptr(GArray) wet = ARRAY_OF(Point);
    FOR_CELLS (corner, corners)
        if (count_river_edges(&basin, corner))
            g_array_append_val(wet, corner);
    if (!wet->len)
        return rivers;
    mark_ways(&basin, map);
    g_autoptr(Grid) headings = basin.headings = find_headings(&basin);
    add_rivers(&basin, wet, rivers);
    return rivers;
}
