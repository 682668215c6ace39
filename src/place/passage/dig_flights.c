// A flight takes the same cells on both levels. On each it stands inside its room, or else in a
// well of its own in the rock, with a passage from the room.
#include "place/passage/dig_flights.h"

#include "base/heap.h"
#include "model/exits.h"
#include "place/passage/passage_search.h"
#include "place/shared/price.h"

enum {
    PRICE_WELL = 100,
    PRICE_SHORT_STAIRS = 110,
    PRICE_AWAY_FROM_WALL = 14,
    PRICE_ON_FURNITURE = 60,
    PRICE_MOVED = 90,
    WELL_REACH = 16,
    MOST_DIGS = 16,
};

// The upper end comes first.
typedef struct {
    Map *map;
    Site *sites[2];
    int link;
    int rooms[2];
    const GArray *old_doors;
} FlightJob;

static Feature flight_on_level(const FlightJob *job, Feature flight, int end) {
    flight.level = space_at(job->map->graph, job->rooms[end])->floor.level;
    return flight;
}

// The cell from which one steps onto the flight at one end.
static Point landing_of(const FlightJob *job, const Feature *flight, int end) {
    Feature own = flight_on_level(job, *flight, end);
    Rect landing = flight_approach(job->map->graph, &own);
    return (Point){landing.x, landing.y};
}

static bool is_inside(const FlightJob *job, const Feature *flight, int end) {
    return grid_is_all(job->sites[end]->owners, flight->cells, job->rooms[end]);
}

static int price_flight_end(const FlightJob *job, const Feature *flight, int end) {
    const Site *site = job->sites[end];
    int room = job->rooms[end];
    Rect landing = rect_of_cell(landing_of(job, flight, end));
    if (is_inside(job, flight, end)) {
        if (site_has(site, flight->cells, CELL_KEPT_CLEAR | CELL_FLIGHT | CELL_RIM) ||
            !grid_is_all(site->owners, landing, room) || site_has(site, landing, CELL_FLIGHT))
            return UNFIT;
        int price =
            site_has(site, rect_union(flight->cells, landing), CELL_TAKEN) ? PRICE_ON_FURNITURE : 0;
        FOR_SIDES (side)
            price += site_backs_on_wall(site, flight->cells, side, room) ? 0 : PRICE_AWAY_FROM_WALL;
        return price;
    }
    if (!is_solid_rock(site, flight->cells))
        return UNFIT;
    Rect bounds = space_bounds(space_at(job->map->graph, room));
    bool faces_away = rect_distance(landing, bounds) >= rect_distance(flight->cells, bounds);
    bool is_askew = rect_gap(bounds, landing, axis_across(side_axis(flight->facing))) >= 0;
    return PRICE_WELL + PRICE_CELL * rect_distance(landing, bounds) +
           PRICE_BEND * (is_askew + 2 * faces_away);
}

static void list_flights(const FlightJob *job, Rect area, Rect old_cells, GArray *flights,
                         GArray *order) {
    Way way = link_at(job->map->graph, job->link)->way;
    Feature flight = {.kind = symbol_is(way.kind, ROLE_FLIGHT) ? way.kind : SYMBOL_SHAFT,
                      .secret = way.secret,
                      .link = job->link};
    FOR_CELLS (cell, area) {
        for (int i = 0; i < (flight.kind == SYMBOL_STAIRS ? 2 : 1) * SIDE_COUNT; i++) {
            flight.facing = (Side)(i % SIDE_COUNT);
            bool is_short = i >= SIDE_COUNT;
            Size size = is_short ? (Size){1, 1} : symbol_footprint(flight.kind, flight.facing);
            flight.cells = (Rect){cell.x, cell.y, size.w, size.h};
            int upper = price_flight_end(job, &flight, 0);
            int lower = upper == UNFIT ? UNFIT : price_flight_end(job, &flight, 1);
            if (lower == UNFIT)
                continue;
            int price = upper + lower + (is_short ? PRICE_SHORT_STAIRS : 0) +
                        (rect_equal(flight.cells, old_cells) ? 0 : PRICE_MOVED);
            heap_push(order, price, length_of(flights));
            g_array_append_val(flights, flight);
        }
    }
}

typedef struct {
    Point landing;
    Rect well;
} WellEnd;

static int price_well_end(const void *closure, Point cell, Side heading, Rect *box G_GNUC_UNUSED) {
    const WellEnd *end = closure;
    return point_equal(cell, end->landing) && rect_has(end->well, point_step(cell, heading))
               ? 0
               : UNFIT;
}

static bool dig_flight(const FlightJob *job, const Feature *flight, int ceiling) {
    g_auto(FoundPassage) above = {0};
    g_auto(FoundPassage) below = {0};
    FoundPassage *passages[] = {&above, &below};
    for (int end = 0; end < 2; end++) {
        WellEnd well = {landing_of(job, flight, end), flight->cells};
        PassageQuery query = {.site = job->sites[end],
                              .from = job->rooms[end],
                              .to = NONE,
                              .price_end = price_well_end,
                              .closure = &well,
                              .well = flight->cells,
                              .least_cells = 1,
                              .reach = WELL_REACH,
                              .ceiling = ceiling,
                              .old_doors = job->old_doors};
        if (!is_inside(job, flight, end) && !find_passage(&query, passages[end]))
            return false;
    }
    for (int end = 0; end < 2; end++) {
        Feature own = flight_on_level(job, *flight, end);
        DugWay way = {.map = job->map,
                      .link = job->link,
                      .level = own.level,
                      .path = passages[end]->path,
                      .underpasses = passages[end]->underpasses};
        if (way.path.points)
            lay_way_to_well(&way, flight->cells);
        map_add_feature(job->map, own);
    }
    return true;
}

// Spots close to one that failed would mostly fail alike, so they are passed over.
static bool dig_within(const FlightJob *job, Rect old_cells, int reach, int ceiling) {
    g_autoptr(GArray) flights = ARRAY_OF(Feature);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    g_autoptr(GArray) failed = ARRAY_OF(Rect);
    list_flights(job, old_cells, old_cells, flights, order);
    for (int end = 0; end < 2; end++)
        list_flights(job,
                     rect_grow(space_bounds(space_at(job->map->graph, job->rooms[end])), reach),
                     old_cells, flights, order);
    for (HeapEntry next; failed->len < MOST_DIGS && heap_pop(order, &next);) {
        const Feature *flight = &AT(flights, Feature, next.item);
        bool is_fresh = true;
        FOR_EACH (const Rect, cells, failed)
            is_fresh &= rect_distance(*cells, flight->cells) > 0;
        if (is_fresh && dig_flight(job, flight, ceiling))
            return true;
        if (is_fresh)
            g_array_append_val(failed, flight->cells);
    }
    return false;
}

bool dig_flight_between_levels(Map *map, int link, Rect old_cells, const GArray *old_doors) {
    int from = link_at(map->graph, link)->from;
    int to = link_at(map->graph, link)->to;
    bool descends = space_at(map->graph, from)->floor.level < space_at(map->graph, to)->floor.level;
    FlightJob job = {.map = map,
                     .link = link,
                     .rooms = {descends ? from : to, descends ? to : from},
                     .old_doors = old_doors};
    g_autoptr(Site) upper = job.sites[0] =
        site_new(map, space_at(map->graph, job.rooms[0])->floor.level);
    g_autoptr(Site) lower = job.sites[1] =
        site_new(map, space_at(map->graph, job.rooms[1])->floor.level);
    return dig_within(&job, old_cells, 3, 6 * PRICE_BEND) ||
           dig_within(&job, old_cells, 10, PRICE_UNDERPASS) ||
           dig_within(&job, old_cells, 10, PRICE_ANY / SIDE_COUNT);
}
