// The floor is swollen and then shrunk again by an octagon. That closes the gaps between modules,
// and leaves an edge of straight runs and diagonals. Airlocks stick out of it.
#include "draw/line/hull.h"

#include "base/cell_edge.h"
#include "base/heap.h"

enum { SOLID, OPEN, MARGIN = 11, SMALLEST_COURT = 40, LANE_CELLS = 8, WIDEST_FRAME = 5 };
enum { EDGES_PER_WING = 60, FITTINGS_APART = 5 };

// Along the skin, and out from it.
static const Size FITTING_SIZES[] = {[FITTING_SOLAR_WING] = {11, 4}, [FITTING_DISH] = {3, 3}};

static bool is_outer_passage(const Graph *graph, int owner) {
    int link = space_at(graph, owner)->floor.dug_for;
    return link != NONE && !link_is_inner(link_at(graph, link)) &&
           !symbol_is(link_at(graph, link)->way.kind, ROLE_FLIGHT);
}

// Gives `value` to each cell beside one that has it.
static void swell(Grid *cells, int value, bool at_corners_too) {
    g_autoptr(GArray) taken = ARRAY_OF(Point);
    FOR_CELLS (cell, cells->bounds) {
        bool is_beside = false;
        for (Side side = SIDE_NORTH; grid_get(cells, cell) != value && side <= SIDE_WEST; side++) {
            Point next = point_step(cell, side);
            is_beside |=
                grid_get(cells, next) == value ||
                (at_corners_too && grid_get(cells, point_step(next, side_turn(side, 1))) == value);
        }
        if (is_beside)
            g_array_append_val(taken, cell);
    }
    FOR_EACH (const Point, cell, taken)
        grid_set(cells, *cell, value);
}

static void fill_small_courts(Grid *body) {
    enum { COUNTED = 1 };
    FOR_CELLS (cell, body->bounds)
        if (grid_get(body, cell) == NONE && grid_flood(body, cell, COUNTED) < SMALLEST_COURT)
            grid_flood(body, cell, SOLID);
    FOR_CELLS (cell, body->bounds)
        if (grid_get(body, cell) == COUNTED)
            grid_set(body, cell, NONE);
}

// The cells before the doors and windows that look out, which stay open.
static Grid *find_lanes(const Map *map, int level, const Grid *owners, Rect bounds) {
    Grid *lanes = grid_new(bounds);
    FOR_EACH (const Opening, opening, map->openings) {
        bool is_listed_inside = grid_get(owners, opening->cell) != NONE;
        Side out = is_listed_inside ? opening->side : side_opposite(opening->side);
        Rect row = rect_move(opening_cells(opening), out, is_listed_inside);
        if (opening->level != level)
            continue;
        for (int step = 0; step < LANE_CELLS && grid_is_all(owners, row, NONE); step++) {
            int flare = MIN(step + (opening->link != NONE), 2);
            grid_fill(lanes,
                      rect_union(rect_move(row, side_turn(out, 1), flare),
                                 rect_move(row, side_turn(out, -1), flare)),
                      step);
            row = rect_move(row, out, 1);
        }
    }
    return lanes;
}

// Cuts the shortest slot from a cell to the open, if there is one that keeps off `least`.
static void cut_slot(Grid *body, const Grid *least, const Grid *open, Point start) {
    g_autoptr(Grid) ways_back = grid_new(body->bounds);
    g_autoptr(GArray) queue = ARRAY_OF(Point);
    g_array_append_val(queue, start);
    grid_set(ways_back, start, SIDE_NORTH);
    for (int i = 0; i < length_of(queue); i++) {
        Point cell = AT(queue, Point, i);
        if (grid_get(open, cell) == OPEN) {
            for (; point_distance(cell, start) > 0;
                 cell = point_step(cell, (Side)grid_get(ways_back, cell))) {
                Rect around = rect_grow(rect_of_cell(cell), 1);
                FOR_CELLS (near, around)
                    grid_set(body, near,
                             grid_get(least, near) == NONE ? NONE : grid_get(body, near));
            }
            return;
        }
        FOR_SIDES (side) {
            Point next = point_step(cell, side);
            if (!rect_has(body->bounds, next) || grid_get(ways_back, next) != NONE ||
                (grid_get(least, next) != NONE && grid_get(body, next) != NONE))
                continue;
            grid_set(ways_back, next, (int)side_opposite(side));
            g_array_append_val(queue, next);
        }
    }
}

// A ship must be able to reach each airlock, so the skin does not close round one.
static void open_docks(Grid *body, const Grid *least, const Map *map, int level) {
    g_autoptr(Grid) open = grid_new(body->bounds);
    FOR_CELLS (cell, body->bounds)
        grid_set(open, cell, grid_get(body, cell));
    grid_flood(open, (Point){body->bounds.x, body->bounds.y}, OPEN);
    FOR_EACH (const Opening, opening, map->openings) {
        if (opening->level != level || opening->link == NONE)
            continue;
        Link link = *link_at(map->graph, opening->link);
        for (int beyond = 0; !link_is_inner(&link) && !link.way.secret && beyond < 2; beyond++) {
            Point cell = point_move(opening->cell, opening->side, beyond);
            if (grid_get(open, cell) == NONE)
                cut_slot(body, least, open, cell);
        }
    }
}

static Grid *find_body(const Map *map, int level, const Grid *owners, const Grid *lanes) {
    const Graph *graph = map->graph;
    enum { CLOSING_CELLS = 3 };
    Grid *body = grid_new(lanes->bounds);
    FOR_CELLS (cell, owners->bounds)
        if (grid_get(owners, cell) != NONE && !is_outer_passage(graph, grid_get(owners, cell)))
            grid_set(body, cell, SOLID);
    swell(body, SOLID, false);
    g_autoptr(Grid) least = grid_new(body->bounds);
    FOR_CELLS (cell, body->bounds)
        grid_set(least, cell, grid_get(body, cell));
    for (int pass = 0; pass < 2 * CLOSING_CELLS; pass++)
        swell(body, pass < CLOSING_CELLS ? SOLID : NONE, pass % CLOSING_CELLS == 1);
    fill_small_courts(body);
    FOR_CELLS (cell, body->bounds) {
        int step = grid_get(lanes, cell);
        if (step == 0 || (step != NONE && grid_get(least, cell) == NONE))
            grid_set(body, cell, grid_get(owners, cell) == NONE ? NONE : SOLID);
    }
    open_docks(body, least, map, level);
    return body;
}

// Through the middles of the cells' edges, which makes a diagonal of every staircase. Appends the
// edges to `edges`.
static GArray *trace_skin(const Grid *body, GArray *edges) {
    GArray *skin = rings_new();
    g_autoptr(Grid) traced = grid_new(body->bounds);
    FOR_CELLS (cell, body->bounds) {
        if (grid_get(body, cell) == NONE || grid_get(traced, cell) != NONE ||
            grid_get(body, point_step(cell, SIDE_NORTH)) != NONE)
            continue;
        GArray *corners = ARRAY_OF(Corner);
        CellEdge first = {cell, SIDE_NORTH};
        CellEdge edge = first;
        do {
            if (edge.side == SIDE_NORTH)
                grid_set(traced, edge.cell, 0);
            g_array_append_vals(corners, &(Corner){along_side(edge.cell, edge.side, 0.5), EDGE_GAP},
                                1);
            g_array_append_val(edges, edge);
            edge = cell_edge_after(body, edge, 1);
        } while (!cell_edge_equal(edge, first));
        rings_add(skin, NONE, corners);
    }
    return skin;
}

static Fitting fitting_on(FittingKind kind, CellEdge edge) {
    Size size = FITTING_SIZES[kind];
    Side along = side_turn(edge.side, 1);
    return (Fitting){.kind = kind,
                     .foot = along_side(edge.cell, edge.side, 0.5),
                     .facing = edge.side,
                     .cells = rect_between(
                         point_move(point_step(edge.cell, edge.side), along, -size.w / 2),
                         point_move(point_move(edge.cell, edge.side, size.h), along, size.w / 2))};
}

// The cells of straight skin to each side of an edge, up to `most`.
static int count_flat(const Grid *body, CellEdge edge, int most) {
    CellEdge ends[] = {edge, edge};
    for (int count = 0; count < most; count++) {
        ends[0] = cell_edge_after(body, ends[0], -1);
        ends[1] = cell_edge_after(body, ends[1], 1);
        if (ends[0].side != edge.side || ends[1].side != edge.side)
            return count;
    }
    return most;
}

// On the middle of flat skin, and where it makes the picture grow least. `taken` gets its ground.
static void mount(Hull *hull, const Grid *body, Grid *taken, const GArray *edges, FittingKind kind,
                  int count) {
    enum { FLATTEST = 6, PRICE_PER_CELL = 3 };
    Rect bounds = box_cells(hull->box);
    g_autoptr(GArray) places = ARRAY_OF(HeapEntry);
    for (int i = 0; i < length_of(edges); i++) {
        int flat = count_flat(body, AT(edges, CellEdge, i), FLATTEST);
        Rect grown = rect_union(bounds, fitting_on(kind, AT(edges, CellEdge, i)).cells);
        if (flat)
            heap_push(places, PRICE_PER_CELL * (grown.w + grown.h) - flat, i);
    }
    for (HeapEntry best; count > 0 && heap_pop(places, &best);) {
        Fitting fitting = fitting_on(kind, AT(edges, CellEdge, best.item));
        Rect ground = rect_move(rect_grow(fitting.cells, 1), fitting.facing, 1);
        if (!grid_is_all(taken, ground, NONE) || !grid_is_all(body, ground, NONE))
            continue;
        grid_fill(taken, rect_grow(fitting.cells, kind == FITTING_DISH ? 0 : FITTINGS_APART), 0);
        g_array_append_val(hull->fittings, fitting);
        hull->box = box_union(hull->box, box_of_rect(fitting.cells));
        count--;
    }
}

// From a wall straight across to the other, if the corridor runs on to both sides all the way.
static void try_frame(GArray *frames, const Grid *owners, Point cell, Side across) {
    Side back = side_is_east_or_west(across) ? SIDE_NORTH : SIDE_WEST;
    Rect pair = rect_between(cell, point_step(cell, back));
    int owner = grid_get(owners, cell);
    int width = 0;
    while (width < WIDEST_FRAME && grid_is_all(owners, rect_move(pair, across, width), owner))
        width++;
    if (!width || !grid_is_all(owners, rect_move(pair, across, -1), NONE) ||
        !grid_is_all(owners, rect_move(pair, across, width), NONE))
        return;
    Vec corner = {cell.x, cell.y};
    g_array_append_vals(frames, &(Stroke){corner, vec_move(corner, across, width)}, 1);
}

// Where a corridor runs into a room without a door.
static void add_collars(GArray *frames, const Map *map, int level, const Grid *owners) {
    FOR_EACH (const Opening, opening, map->openings) {
        if (opening->level != level || opening->kind != SYMBOL_OPEN ||
            link_at(map->graph, opening->link)->way.secret)
            continue;
        bool has_room = false;
        for (int beyond = 0; beyond < 2; beyond++) {
            int owner = grid_get(owners, point_move(opening->cell, opening->side, beyond));
            has_room |= owner != NONE && space_at(map->graph, owner)->identity.kind == SPACE_ROOM;
        }
        Vec middle = vec_move(box_centre(box_of_rect(opening_cells(opening))), opening->side, 0.5);
        Side along = side_turn(opening->side, 1);
        Stroke collar = {vec_move(middle, along, -opening->width / 2.0),
                         vec_move(middle, along, opening->width / 2.0)};
        if (has_room)
            g_array_append_val(frames, collar);
    }
}

static GArray *find_frames(const Map *map, int level, const Grid *owners) {
    GArray *frames = ARRAY_OF(Stroke);
    g_autoptr(Grid) corridors = grid_new(owners->bounds);
    FOR_CELLS (cell, owners->bounds)
        grid_set(corridors, cell, grid_get(owners, cell));
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == level)
            grid_fill(corridors, feature->cells, G_MAXINT);
    FOR_CELLS (cell, owners->bounds) {
        int owner = grid_get(corridors, cell);
        if (owner == NONE || owner == G_MAXINT ||
            space_at(map->graph, owner)->identity.kind != SPACE_PASSAGE ||
            is_outer_passage(map->graph, owner))
            continue;
        if (cell.x % 2 == 0)
            try_frame(frames, corridors, cell, SIDE_SOUTH);
        if (cell.y % 2 == 0)
            try_frame(frames, corridors, cell, SIDE_EAST);
    }
    add_collars(frames, map, level, owners);
    return frames;
}

Hull *hull_new(const Map *map, int level, const Grid *owners) {
    g_autoptr(Grid) lanes = find_lanes(map, level, owners, rect_grow(owners->bounds, MARGIN));
    g_autoptr(Grid) body = find_body(map, level, owners, lanes);
    g_autoptr(GArray) edges = ARRAY_OF(CellEdge);
    Hull *hull = g_new(Hull, 1);
    *hull = (Hull){.skin = trace_skin(body, edges),
                   .fittings = ARRAY_OF(Fitting),
                   .frames = find_frames(map, level, owners),
                   .box = box_of_rect(owners->bounds)};
    FOR_EACH (const Ring, ring, hull->skin)
        hull->box = box_union(hull->box, box_grow(ring->box, 0.4));
    FOR_CELLS (cell, owners->bounds)
        if (grid_get(owners, cell) != NONE)
            grid_set(lanes, cell, 0);
    int wings = length_of(edges) / EDGES_PER_WING;
    mount(hull, body, lanes, edges, FITTING_SOLAR_WING, wings);
    mount(hull, body, lanes, edges, FITTING_DISH, MIN(wings, 1));
    return hull;
}

void hull_free(Hull *hull) {
    if (!hull)
        return;
    g_array_unref(hull->skin);
    g_array_unref(hull->fittings);
    g_array_unref(hull->frames);
    g_free(hull);
}

void hull_add_obstacles(const Hull *hull, Obstacles *obstacles) {
    FOR_EACH (const Fitting, fitting, hull->fittings)
        obstacles_add(obstacles, box_of_rect(fitting->cells));
    FOR_EACH (const Ring, ring, hull->skin)
        for (int i = 0; i < length_of(ring->corners); i++)
            obstacles_add_line(obstacles, ring_edge(ring, i).from, ring_edge(ring, i).to, 0.3);
}
