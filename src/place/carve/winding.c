// Dijkstra's search over cells with rock all round them. Only the first and last cell, the mouths,
// touch floor: that of their own room, squarely behind them. Bends cost nothing, so the way slants.
#include "place/carve/winding.h"

#include "base/heap.h"

enum {
    REACH_CELLS = 4,
    PRICE_STEP = 6,
    PRICE_HARD_ROCK = 22, // at most
    PRICE_TIGHT = 7,      // near other floor, where the way could not widen
    PRICE_MOUTH = 36,     // at most, by chance, so that it is not always the nearest wall
    HARDNESS_CELLS = 2,
};

typedef struct {
    const Digging *digging;
    const PlannedWay *way;
    uint64_t variety;
    Grid *prices;
    Grid *steps; // the side by which each cell was entered
    GArray *open;
} Winding;

static int chance_at(const Winding *winding, int x, int y, int most) {
    return (int)(hash_mix(winding->variety + ((uint64_t)(uint32_t)x << 32 | (uint32_t)y)) %
                 (uint64_t)most);
}

// The side on which a cell touches one end's room as its mouth; or SIDE_NONE.
static Side mouth_side(const Winding *winding, Point cell, int end) {
    const Grid *owners = winding->digging->owners;
    int room = winding->way->ends[end];
    bool is_cave = space_at(winding->digging->map->graph, room)->wish.carving.is_lobed;
    FOR_SIDES (side) {
        Point door = point_step(cell, side);
        if (grid_get(owners, door) != room ||
            (!is_cave && (!point_equal(door, path_door(winding->way->path, end)) ||
                          side != side_opposite(path_side(winding->way->path, end)))))
            continue;
        Rect around = rect_grow(rect_of_cell(cell), 1);
        Rect behind = rect_edge(around, side);
        FOR_CELLS (near, around)
            if (grid_get(owners, near) != NONE &&
                (grid_get(owners, near) != room || !rect_has(behind, near)))
                return SIDE_NONE;
        return side;
    }
    return SIDE_NONE;
}

// Stairs may stand just inside a wall, where no door can be.
static bool opens_on_flight(const Winding *winding, Point door, int end) {
    const Digging *digging = winding->digging;
    FOR_EACH (const int, feature, bucket_at(digging->flights, winding->way->ends[end]))
        if (rect_has(rect_grow(feature_at(digging->map, *feature)->cells, 1), door))
            return true;
    return false;
}

static void enter(Winding *winding, Point cell, Side heading, int price) {
    int known = grid_get(winding->prices, cell);
    if (known != NONE && known <= price)
        return;
    grid_set(winding->prices, cell, price);
    grid_set(winding->steps, cell, (int)heading);
    heap_push(winding->open, price, grid_index(winding->prices, cell));
}

static void visit(Winding *winding, Point cell, int price) {
    const Grid *owners = winding->digging->owners;
    FOR_SIDES (heading) {
        Point next = point_step(cell, heading);
        if (!rect_has(winding->prices->bounds, next))
            continue;
        int own = PRICE_STEP + chance_at(winding, next.x / HARDNESS_CELLS, next.y / HARDNESS_CELLS,
                                         PRICE_HARD_ROCK);
        if (grid_is_all(owners, rect_grow(rect_of_cell(next), 1), NONE))
            enter(winding, next, heading,
                  price + own +
                      PRICE_TIGHT * !grid_is_all(owners, rect_grow(rect_of_cell(next), 2), NONE));
        else if (mouth_side(winding, next, 1) == heading &&
                 !opens_on_flight(winding, point_step(next, heading), 1))
            enter(winding, next, heading,
                  price + own + chance_at(winding, -next.x, next.y, PRICE_MOUTH));
    }
}

static Path trace(const Winding *winding, Point last) {
    g_autoptr(GArray) cells = ARRAY_OF(Point);
    Point cell = point_step(last, (Side)grid_get(winding->steps, last));
    g_array_prepend_val(cells, cell);
    for (cell = last; grid_get(winding->digging->owners, cell) == NONE;
         cell = point_move(cell, (Side)grid_get(winding->steps, cell), -1))
        g_array_prepend_val(cells, cell);
    g_array_prepend_val(cells, cell);
    return path_new(&AT(cells, Point, 0), length_of(cells));
}

bool find_winding_path(const Digging *digging, const PlannedWay *way, Path *path) {
    const Graph *graph = digging->map->graph;
    Rect start = rect_grow(space_bounds(space_at(graph, way->ends[0])), 1);
    Rect window = rect_union(start, space_bounds(space_at(graph, way->ends[1])));
    for (int i = 0; i < way->path.count; i++)
        window = rect_union(window, rect_of_cell(way->path.points[i]));
    window =
        rect_intersection(rect_grow(window, REACH_CELLS), rect_grow(digging->owners->bounds, -1));
    g_autoptr(Grid) prices = grid_new(window);
    g_autoptr(Grid) steps = grid_new(window);
    g_autoptr(GArray) open = ARRAY_OF(HeapEntry);
    Winding winding = {digging, way, random_next(digging->random), prices, steps, open};
    start = rect_intersection(start, window);
    FOR_CELLS (cell, start) {
        Side side = mouth_side(&winding, cell, 0);
        if (side != SIDE_NONE && !opens_on_flight(&winding, point_step(cell, side), 0))
            enter(&winding, cell, side_opposite(side),
                  chance_at(&winding, -cell.x, cell.y, PRICE_MOUTH));
    }
    for (HeapEntry next; heap_pop(open, &next);) {
        Point cell = {window.x + next.item % window.w, window.y + next.item / window.w};
        if (next.priority != grid_get(prices, cell))
            continue;
        if (grid_get(digging->owners, point_step(cell, (Side)grid_get(steps, cell))) ==
            way->ends[1]) {
            *path = trace(&winding, cell);
            return true;
        }
        visit(&winding, cell, next.priority);
    }
    return false;
}
