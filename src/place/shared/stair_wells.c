#include "place/shared/stair_wells.h"

#include "model/exits.h"

enum {
    PRICE_IN_DOORWAY = 900,
    PRICE_BARS_ROOM = 700,
    PRICE_NO_LANDING = 500,
    PRICE_SHORT = 130, // for each cell
    PRICE_STUB = 200,  // straight stairs of one cell
    PRICE_NO_WALL = 60,
    PRICE_APART = 7, // for each cell from the stairs that go on from the same room, or the next
    PRICE_SPIRALS_APART = 30,
    PRICE_NO_CORNER = 10,
    ROOMY_CELLS = 24, // of the smaller room, for a longer flight
    WIDE_SPIRAL_CELLS = 40,
};

// The upper end comes first.
typedef struct {
    Site *sites[2];
    int rooms[2];
    const Grid *const *doors;
} WellSearch;

static bool is_own(const Site *site, int room, Rect cells) {
    return grid_is_all(site->owners, cells, room) && !site_has(site, cells, CELL_TAKEN);
}

// Whether one could no longer walk round it.
static bool bars_room(const Site *site, int room, Rect cells) {
    enum { CLEAR, REACHED };
    g_autoptr(Grid) floor = grid_new(rect_grow(cells, 3));
    FOR_CELLS (cell, floor->bounds)
        if (!rect_has(cells, cell) && is_own(site, room, rect_of_cell(cell)))
            grid_set(floor, cell, CLEAR);
    int parts = 0;
    FOR_SIDES (side) {
        Rect beside = rect_move(rect_edge(cells, side), side, 1);
        FOR_CELLS (cell, beside)
            if (grid_get(floor, cell) == CLEAR)
                parts += grid_flood(floor, cell, REACHED) > 0;
    }
    return parts > 1;
}

static int price_company(const Site *site, int room, const Feature *flight) {
    int price = 0;
    FOR_EACH (const Feature, other, site->map->features)
        if (ABS(other->level - site->level) <= 1 && other->kind == flight->kind &&
            other->link != NONE && grid_is_all(site->owners, other->cells, room))
            price += (flight->kind == SYMBOL_SPIRAL ? PRICE_SPIRALS_APART : PRICE_APART) *
                     MIN(centres_apart(other->cells, flight->cells), 24) / 2;
    return price;
}

static int price_end(const WellSearch *search, Feature flight, int end) {
    const Site *site = search->sites[end];
    int room = search->rooms[end];
    flight.level = site->level;
    Rect landing = flight_approach(site->map->graph, &flight);
    int price = price_company(site, room, &flight);
    price += site_has(site, flight.cells, CELL_KEPT_CLEAR) ? PRICE_IN_DOORWAY : 0;
    price += is_own(site, room, landing) ? 0 : PRICE_NO_LANDING;
    price += !grid_is_all(site->owners, rect_grow(flight.cells, 1), room) &&
                     bars_room(site, room, flight.cells)
                 ? PRICE_BARS_ROOM
                 : 0;
    FOR_CELLS (cell, flight.cells)
        price += search->doors[end] ? MAX(grid_get(search->doors[end], cell), 0) : 0;
    Side back = side_opposite(flight.facing);
    bool has_flank = site_backs_on_wall(site, flight.cells, side_turn(back, 1), room) ||
                     site_backs_on_wall(site, flight.cells, side_turn(back, -1), room);
    if (flight.kind != SYMBOL_STAIRS)
        return price + (site_backs_on_wall(site, flight.cells, back, room) ? 0 : PRICE_NO_WALL) +
               (has_flank ? 0 : PRICE_NO_CORNER);
    Rect ends = rect_union(flight.cells, landing);
    bool is_in_corner = site_backs_on_wall(site, ends, back, room) ||
                        site_backs_on_wall(site, ends, flight.facing, room);
    // Only at its foot does a flight stand up in the room.
    return price + (has_flank ? 0 : (end ? 5 : 1) * PRICE_NO_WALL) +
           (is_in_corner ? 0 : PRICE_NO_CORNER);
}

static int longest_flight(const WellSearch *search, Symbol kind) {
    const Graph *graph = search->sites[0]->map->graph;
    int one = space_cell_count(space_at(graph, search->rooms[0]));
    int other = space_cell_count(space_at(graph, search->rooms[1]));
    if (kind == SYMBOL_STAIRS)
        return MIN(one, other) >= ROOMY_CELLS ? 3 : 2;
    return kind == SYMBOL_SPIRAL && MAX(one, other) >= WIDE_SPIRAL_CELLS &&
                   MIN(one, other) >= ROOMY_CELLS
               ? 2
               : 1;
}

static Rect cells_of_flight(Point corner, Symbol kind, Side facing, int length) {
    if (kind != SYMBOL_STAIRS)
        return (Rect){corner.x, corner.y, length, length};
    return side_is_east_or_west(facing) ? (Rect){corner.x, corner.y, length, 1}
                                        : (Rect){corner.x, corner.y, 1, length};
}

bool place_flight_between(Site *upper, Site *lower, int index, const Grid *const doors[2]) {
    const Graph *graph = upper->map->graph;
    const Link *link = link_at(graph, index);
    bool descends = space_at(graph, link->from)->floor.level == upper->level;
    WellSearch search = {
        .sites = {upper, lower},
        .rooms = {descends ? link->from : link->to, descends ? link->to : link->from},
        .doors = doors};
    Rect common = rect_intersection(space_bounds(space_at(graph, link->from)),
                                    space_bounds(space_at(graph, link->to)));
    Feature trial = {.kind = link->way.kind, .link = index, .secret = link->way.secret};
    Feature best = trial;
    int least = G_MAXINT;
    int longest = longest_flight(&search, trial.kind);
    for (int length = longest; length > 0 && !rect_is_empty(common); length--) {
        int shortness = (longest - length) * PRICE_SHORT / (length > 1 ? 4 : 1) +
                        (length == 1 && trial.kind == SYMBOL_STAIRS ? PRICE_STUB : 0);
        FOR_CELLS (cell, common) {
            FOR_SIDES (facing) {
                trial.facing = facing;
                trial.cells = cells_of_flight(cell, trial.kind, facing, length);
                if (shortness >= least || !is_own(upper, search.rooms[0], trial.cells) ||
                    !is_own(lower, search.rooms[1], trial.cells))
                    continue;
                int price = shortness + price_end(&search, trial, 0);
                price += price < least ? price_end(&search, trial, 1) : 0;
                best = price < least ? trial : best;
                least = MIN(price, least);
            }
        }
    }
    if (least == G_MAXINT)
        return false;
    site_add_feature(upper, best);
    site_add_feature(lower, best);
    return true;
}
