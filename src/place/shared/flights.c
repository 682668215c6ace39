#include "place/shared/flights.h"
#include "model/exits.h"

enum { STAIRWELL_CELLS = 2 };

static int rate_flight(const Site *site, int room, const Feature *flight, Side side) {
    Rect cells = flight->cells;
    Rect approach = flight_approach(site->map->graph, flight);
    bool is_approachable =
        grid_is_all(site->owners, approach, room) && !site_has(site, approach, CELL_TAKEN);
    int rating = is_approachable ? 100 : 0;
    if (link_at(site->map->graph, flight->link)->is_central)
        return rating - centres_apart(cells, space_bounds(space_at(site->map->graph, room)));
    FOR_SIDES (wall)
        if (site_backs_on_wall(site, cells, wall, room))
            rating += wall == side ? 30 : 8;
    // Lying along a wall leaves more of the room whole than jutting out from it.
    if (site_backs_on_wall(site, cells, side_turn(flight->facing, 1), room) ||
        site_backs_on_wall(site, cells, side_turn(flight->facing, -1), room))
        rating += 12;
    return rating - (site_has(site, rect_grow(cells, 1), CELL_TAKEN) ? 20 : 0) +
           40 * cells.w * cells.h;
}

bool place_flight_inside(Site *site, int room, int link, Side side, Feature *flight) {
    const Graph *graph = site->map->graph;
    Rect bounds = space_bounds(space_at(graph, room));
    Feature trial = {.kind = link_at(graph, link)->way.kind,
                     .level = site->level,
                     .link = link,
                     .secret = link_at(graph, link)->way.secret};
    int best = G_MININT;
    FOR_CELLS (cell, bounds) {
        FOR_SIDES (facing) {
            Size sizes[] = {symbol_footprint(trial.kind, facing), {1, 1}};
            for (int i = 0; i < COUNT_OF(sizes); i++) {
                trial.cells = (Rect){cell.x, cell.y, sizes[i].w, sizes[i].h};
                trial.facing = facing;
                if (!site_is_free(site, trial.cells, room))
                    continue;
                int rating = rate_flight(site, room, &trial, side);
                if (rating > best) {
                    best = rating;
                    *flight = trial;
                }
            }
        }
    }
    if (best != G_MININT)
        site_add_feature(site, *flight);
    return best != G_MININT;
}

// With open ground all round it, a well can shut in no door or window.
static bool has_room_for_well(const Site *site, Point door, Side side) {
    Rect ground = rect_between(
        point_move(point_step(door, side), side_turn(side, 1), 1),
        point_move(point_move(door, side, STAIRWELL_CELLS + 1), side_turn(side, -1), 1));
    return site_is_free(site, ground, NONE) &&
           !site_has(site, rect_of_cell(door), CELL_TAKEN | 1 << side);
}

// The cell of a stretch of wall that is nearest its middle, and has room for a well outside.
static bool find_well_door(const Site *site, Rect stretch, Side side, Point *door) {
    int best = G_MAXINT;
    FOR_CELLS (cell, stretch) {
        int off_centre = centres_apart(rect_of_cell(cell), stretch);
        if (off_centre < best && has_room_for_well(site, cell, side)) {
            best = off_centre;
            *door = cell;
        }
    }
    return best != G_MAXINT;
}

bool place_airlock(Site *site, int link, Rect stretch, Side side) {
    Point door = {0};
    if (!find_well_door(site, stretch, side, &door))
        return false;
    Point last = point_move(door, side, STAIRWELL_CELLS);
    site_add_cells(site, map_add_passage(site->map, link, site->level),
                   rect_between(point_step(door, side), last));
    Symbol kind = link_at(site->map->graph, link)->way.kind;
    site_add_opening(site, (Opening){.kind = kind, .cell = door, .side = side, .link = link});
    site_add_opening(site, (Opening){.kind = kind, .cell = last, .side = side, .link = link});
    return true;
}

bool place_stairwell(Site *site, int link, Rect stretch, Side side) {
    Point door = {0};
    if (!find_well_door(site, stretch, side, &door))
        return false;
    Rect cells = rect_between(point_step(door, side), point_move(door, side, STAIRWELL_CELLS));
    site_add_cells(site, map_add_passage(site->map, link, site->level), cells);
    Way way = link_at(site->map->graph, link)->way;
    site_add_opening(site, (Opening){.kind = way_needs_door(way) ? SYMBOL_DOOR : SYMBOL_OPEN,
                                     .cell = door,
                                     .side = side,
                                     .link = link});
    site_add_feature(site,
                     (Feature){.kind = way.kind, .cells = cells, .facing = side, .link = link});
    return true;
}
