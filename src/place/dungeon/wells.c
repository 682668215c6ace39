// Where the two rooms overlap, a flight stands inside both. Otherwise it stands in a well of its
// own on one level or on both, and a passage leads from there to the room.
#include "place/dungeon/wells.h"

#include "base/heap.h"
#include "place/shared/dig.h"
#include "place/shared/flood.h"
#include "place/shared/price.h"

enum {
    UNFIT = -1,
    PRICE_WELL = 70,
    PRICE_SHORT_STAIRS = 110,
    PRICE_IN_THE_OPEN = 14,
    PRICE_IN_A_HALL = 120,
    MOST_DIGS = 8, // for one flight at one reach
    DETOUR_CELLS = 4,
};

typedef struct {
    Stack *stack;
    int link;
    BlockPlace ends[2]; // the upper one first
    Symbol kind;
    bool is_hasty;
    int uncharted_end; // which lies off the map and so needs no place; or NONE
    GArray *taken[2];  // of Rect: for each end, the cells of its room that must stay clear
    Grid *lengths[2];  // for each end, of passages from its room to the cells round it
} Shaft;

static Layout *layout_of_end(const Shaft *shaft, int end) {
    return shaft->stack->levels[shaft->ends[end].layout];
}

static const Block *room_at(const Shaft *shaft, int end) {
    return block_at(layout_of_end(shaft, end), shaft->ends[end].block);
}

// The end of a flight by which one steps off it on a level.
static Side landing_side(const Shaft *shaft, const Flight *flight, int end) {
    return end == 0 && shaft->kind == SYMBOL_STAIRS ? side_opposite(flight->facing)
                                                    : flight->facing;
}

static bool is_floor(const Block *room, Point cell) {
    return rect_has(room->rect, cell) &&
           figure_has(&room->figure, (Point){cell.x - room->rect.x, cell.y - room->rect.y});
}

static bool is_whole_floor(const Block *room, Rect cells) {
    FOR_CELLS (cell, cells)
        if (!figure_has_whole(&room->figure, (Point){cell.x - room->rect.x, cell.y - room->rect.y}))
            return false;
    return true;
}

static Rect core_of_hall(Rect box) {
    return (Rect){box.x + 3 * box.w / 10, box.y + 3 * box.h / 10, box.w - 2 * (3 * box.w / 10),
                  box.h - 2 * (3 * box.h / 10)};
}

static int price_inside(const Shaft *shaft, const Flight *flight, int end) {
    const Block *room = room_at(shaft, end);
    Side side = landing_side(shaft, flight, end);
    Rect landing = rect_move(rect_edge(flight->cells, side), side, 1);
    if ((room->is_hall &&
         !rect_contains(core_of_hall(room->rect), rect_union(flight->cells, landing))) ||
        !is_whole_floor(room, flight->cells) || !is_floor(room, (Point){landing.x, landing.y}))
        return UNFIT;
    int price = room->is_hall ? PRICE_IN_A_HALL : 0;
    FOR_EACH (const Rect, taken, shaft->taken[end]) {
        if (rect_overlaps(*taken, flight->cells))
            return UNFIT;
        price += rect_distance(*taken, flight->cells) == 0 ? PRICE_IN_THE_OPEN : 0;
    }
    FOR_SIDES (wall)
        price += is_whole_floor(room, rect_move(flight->cells, wall, 1)) ? PRICE_IN_THE_OPEN : 0;
    // The middle is for the room's number and its grandest piece.
    Point middle = {room->rect.x + room->rect.w / 2, room->rect.y + room->rect.h / 2};
    return price + (rect_has(flight->cells, middle) ? 3 * PRICE_IN_THE_OPEN : 0);
}

static int price_end(const Shaft *shaft, const Flight *flight, int end) {
    Rect room = room_at(shaft, end)->rect;
    if (end == shaft->uncharted_end)
        return 0;
    if (rect_contains(room, flight->cells))
        return price_inside(shaft, flight, end);
    Side side = landing_side(shaft, flight, end);
    Rect landing = rect_move(rect_edge(flight->cells, side), side, 1);
    Point before = point_step((Point){landing.x, landing.y}, side);
    int length = grid_get(shaft->lengths[end], (Point){landing.x, landing.y});
    if (length == NONE ||
        (grid_get(shaft->lengths[end], before) == NONE && !rect_has(room, before)) ||
        !occupancy_is_clear(&layout_of_end(shaft, end)->occupancy, flight->cells))
        return UNFIT;
    bool faces_away = rect_distance(landing, room) >= rect_distance(flight->cells, room);
    bool is_askew = rect_gap(room, landing, axis_across(side_axis(side))) >= 0;
    return PRICE_WELL + 2 * PRICE_IN_THE_OPEN + PRICE_CELL * (length - 1) +
           PRICE_BEND * (is_askew + faces_away + (faces_away && !is_askew));
}

static bool may_hold_flight(const Shaft *shaft, Point cell, int end) {
    return end == shaft->uncharted_end || rect_has(room_at(shaft, end)->rect, cell) ||
           grid_get(shaft->lengths[end], cell) != NONE;
}

static int space_at_end(const Shaft *shaft, int end) {
    return end == shaft->uncharted_end ? NONE : room_at(shaft, end)->space;
}

static void list_flights_near(const Shaft *shaft, Rect area, GArray *flights, GArray *order) {
    work_add(layout_of_end(shaft, 0)->work, area.w * area.h / 4);
    FOR_CELLS (cell, area) {
        if (!may_hold_flight(shaft, cell, 0) || !may_hold_flight(shaft, cell, 1))
            continue;
        for (int i = 0; i < (shaft->kind == SYMBOL_STAIRS ? 2 : 1) * SIDE_COUNT; i++) {
            Side facing = (Side)(i % SIDE_COUNT);
            Size size = i < SIDE_COUNT ? symbol_footprint(shaft->kind, facing) : (Size){1, 1};
            Flight flight = {.link = shaft->link,
                             .spaces = {space_at_end(shaft, 0), space_at_end(shaft, 1)},
                             .cells = {cell.x, cell.y, size.w, size.h},
                             .facing = facing};
            int upper = price_end(shaft, &flight, 0);
            int lower = upper == UNFIT ? UNFIT : price_end(shaft, &flight, 1);
            if (lower == UNFIT)
                continue;
            heap_push(order, upper + lower + (i < SIDE_COUNT ? 0 : PRICE_SHORT_STAIRS),
                      length_of(flights));
            g_array_append_val(flights, flight);
        }
    }
}

static void remove_last_well(Layout *level) {
    Route *route = route_at(level, route_count(level) - 1);
    Block *well = route_block(level, route, 1);
    GArray *room_routes = route_block(level, route, 0)->routes;
    g_free(layout_take_up(level, route).points);
    layout_lift(level, well);
    g_array_unref(well->routes);
    g_array_set_size(room_routes, room_routes->len - 1);
    g_array_set_size(level->blocks, level->blocks->len - 1);
    g_array_set_size(level->routes, level->routes->len - 1);
}

static bool dig_well(const Shaft *shaft, const Flight *flight, int end, Budget budget) {
    Layout *level = layout_of_end(shaft, end);
    Block well = {.role = BLOCK_WELL, .space = NONE, .rect = flight->cells, .is_placed = true};
    block_resize(&well, (Size){flight->cells.w, flight->cells.h});
    Route route = {.link = flight->link,
                   .least = 1,
                   .wanted = 1,
                   .ends = {{.block = shaft->ends[end].block, .side = SIDE_NONE},
                            {.block = layout_add_block(level, well),
                             .side = landing_side(shaft, flight, end)}}};
    int index = layout_add_route(level, route);
    if (dig_route(level, route_at(level, index), budget))
        return true;
    remove_last_well(level);
    return false;
}

static bool dig_flight(const Shaft *shaft, const Flight *flight, Budget budget) {
    bool is_inside[2];
    for (int end = 0; end < 2; end++)
        is_inside[end] =
            end == shaft->uncharted_end || rect_contains(room_at(shaft, end)->rect, flight->cells);
    if (!is_inside[0] && !dig_well(shaft, flight, 0, budget))
        return false;
    if (!is_inside[1] && !dig_well(shaft, flight, 1, budget)) {
        if (!is_inside[0])
            remove_last_well(layout_of_end(shaft, 0));
        return false;
    }
    g_array_append_val(shaft->stack->flights, *flight);
    return true;
}

// Returns NULL for an end that is off the map.
static Grid *flood_from_room(const Shaft *shaft, int end, int reach, bool may_cross) {
    RouteEnd door = {.block = shaft->ends[end].block, .side = SIDE_NONE};
    Rect both = rect_union(room_at(shaft, 0)->rect, room_at(shaft, 1)->rect);
    return end == shaft->uncharted_end
               ? NULL
               : flood_from_end(layout_of_end(shaft, end), &(Route){.ends = {door, door}}, 0,
                                rect_grow(both, reach + DETOUR_CELLS), may_cross);
}

// Spots close to one that failed would mostly fail alike, so the search skips them.
static bool dig_within(Shaft *shaft, int reach, Budget budget) {
    g_autoptr(Grid) above = shaft->lengths[0] = flood_from_room(shaft, 0, reach, budget.may_cross);
    g_autoptr(Grid) below = shaft->lengths[1] = flood_from_room(shaft, 1, reach, budget.may_cross);
    g_autoptr(GArray) flights = ARRAY_OF(Flight);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    g_autoptr(GArray) failed = ARRAY_OF(Flight);
    for (int end = 0; end < 2; end++)
        if (end != shaft->uncharted_end)
            list_flights_near(shaft, rect_grow(room_at(shaft, end)->rect, reach), flights, order);
    for (HeapEntry next; failed->len < MOST_DIGS && heap_pop(order, &next);) {
        const Flight *flight = &AT(flights, Flight, next.item);
        bool is_fresh = true;
        FOR_EACH (const Flight, other, failed)
            is_fresh &= other->facing != flight->facing ||
                        rect_distance(other->cells, flight->cells) > reach / 3;
        if (is_fresh && dig_flight(shaft, flight, budget))
            return true;
        if (is_fresh)
            g_array_append_val(failed, *flight);
    }
    return false;
}

// Its doors, and the flights that stand in it with their landings.
static GArray *list_taken_cells(const Shaft *shaft, int end) {
    GArray *taken = ARRAY_OF(Rect);
    const Block *room = room_at(shaft, end);
    FOR_EACH (const int, index, room->routes) {
        const Route *route = route_at(layout_of_end(shaft, end), *index);
        int own = route_end_at(route, shaft->ends[end].block);
        Point door = path_door(route->path, own);
        while (!is_floor(room, door))
            door = point_move(door, path_side(route->path, own), -1);
        Rect cell = rect_of_cell(door);
        g_array_append_val(taken, cell);
    }
    FOR_EACH (const Flight, flight, shaft->stack->flights) {
        if (flight->spaces[0] != room->space && flight->spaces[1] != room->space)
            continue;
        Rect cells = rect_union(rect_move(flight->cells, flight->facing, 1),
                                rect_move(flight->cells, flight->facing, -1));
        g_array_append_val(taken, cells);
    }
    return taken;
}

static bool sink(Shaft *shaft, FlightSearch search) {
    static const struct {
        int reach;
        Budget budget;
    } SEARCHES[] = {
        [SEARCH_NEAR] = {3, {.ceiling = 6 * PRICE_BEND}},
        [SEARCH_FAR] = {14, {.ceiling = PRICE_ANY}},
        [SEARCH_UNDER] = {8, {.ceiling = PRICE_ANY, .may_cross = true}},
        [SEARCH_ANYWHERE] = {40, {.ceiling = PRICE_ANY, .may_cross = true, .is_hasty = true}}};
    Work *work = layout_of_end(shaft, 0)->work;
    if (!work_add(work, length_of(shaft->stack->flights) / 64))
        return false;
    g_autoptr(GArray) taken_above = shaft->taken[0] = list_taken_cells(shaft, 0);
    g_autoptr(GArray) taken_below = shaft->taken[1] = list_taken_cells(shaft, 1);
    Budget budget = SEARCHES[search].budget;
    budget.is_hasty |= budget.ceiling == PRICE_ANY && (work_is_spent(work) || shaft->is_hasty);
    return dig_within(shaft, SEARCHES[search].reach, budget);
}

bool add_flight(Stack *stack, const Graph *graph, const Tie *tie, FlightSearch search) {
    int upper = tie->ends[1].layout < tie->ends[0].layout;
    return sink(&(Shaft){.stack = stack,
                         .link = tie->link,
                         .ends = {tie->ends[upper], tie->ends[!upper]},
                         .kind = link_at(graph, tie->link)->way.kind,
                         .is_hasty = space_count(graph) > SMALL_MAP_SPACES,
                         .uncharted_end = NONE},
                search);
}

bool add_uncharted_flight(Stack *stack, const Graph *graph, int link, BlockPlace from,
                          FlightSearch search) {
    return sink(&(Shaft){.stack = stack,
                         .link = link,
                         .ends = {from, from},
                         .kind = link_at(graph, link)->way.kind,
                         .uncharted_end = link_at(graph, link)->climbs ? 0 : 1},
                search);
}
