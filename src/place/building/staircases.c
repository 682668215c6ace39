#include "place/building/staircases.h"

#include "place/building/doorways.h"
#include "place/shared/flights.h"
#include "place/shared/stair_wells.h"

// A flight that covers all the places for a door pays this.
enum { PRICE_OF_A_DOOR = 600 };

static void add_price(Grid *prices, Point cell, int price) {
    grid_set(prices, cell, MAX(grid_get(prices, cell), 0) + price);
}

// For each cell of a room, how badly the doors that are still to come need it.
static Grid *price_door_cells(Construction *construction, int room) {
    const Graph *graph = construction->map->graph;
    const Site *site = site_of_space(construction, room);
    Grid *prices = grid_new(space_bounds(space_at(graph, room)));
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if (construction->is_made[i] || !link_needs_doorway(graph, link) ||
            (link->from != room && link->to != room))
            continue;
        int other = link_other_end(link, room);
        g_autoptr(GArray) spots =
            list_door_spots(site, room, has_floor(construction, other) ? other : NONE, 1);
        // A door to a yard, or at the front, has only one side of the house to be on.
        Side side = i == construction->zoning->front_link ? SIDE_SOUTH
                    : end_is_space(other) ? construction->zoning->spaces[other].yard_side
                                          : SIDE_NONE;
        for (int j = length_of(spots) - 1; side != SIDE_NONE && j >= 0; j--)
            if (AT(spots, Opening, j).side != side)
                g_array_remove_index_fast(spots, j);
        FOR_EACH (const Opening, spot, spots)
            add_price(prices, spot->cell,
                      PRICE_OF_A_DOOR * doorway_width(link) /
                          MAX(length_of(spots) * length_of(spots) / 2, 1));
    }
    return prices;
}

void add_staircases(Construction *construction) {
    const Graph *graph = construction->map->graph;
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if (construction->is_made[i] || !link_changes_level(graph, link) ||
            !has_floor(construction, link->from) || !has_floor(construction, link->to))
            continue;
        bool descends =
            space_at(graph, link->from)->floor.level < space_at(graph, link->to)->floor.level;
        int upper = descends ? link->from : link->to;
        int lower = link_other_end(link, upper);
        g_autoptr(Grid) above = price_door_cells(construction, upper);
        g_autoptr(Grid) below = price_door_cells(construction, lower);
        construction->is_made[i] = place_flight_between(site_of_space(construction, upper),
                                                        site_of_space(construction, lower), i,
                                                        (const Grid *const[]){above, below});
    }
}

void add_loose_flights(Construction *construction) {
    const Graph *graph = construction->map->graph;
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        int room = link_first_space(link);
        Feature flight;
        if (!construction->is_made[i] && !link_is_inner(link) && !link_needs_doorway(graph, link) &&
            has_floor(construction, room))
            construction->is_made[i] = place_flight_inside(site_of_space(construction, room), room,
                                                           i, link->side, &flight);
    }
}
