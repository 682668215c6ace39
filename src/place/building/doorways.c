#include "place/building/doorways.h"

#include "model/space_figure.h"
#include "place/passage/entrances.h"
#include "place/passage/passage_search.h"

enum {
    PRICE_ON_STAIRS = 1000,
    PRICE_NOT_AS_TYPED = 600,
    PRICE_IN_YARDS_WAY = 400,
    PRICE_FRONT_NOT_SOUTH = 200,
    PRICE_HEMMED_IN = 60,
    PRICE_BACK_DOOR_SOUTH = 30,
    PRICE_CROWDED = 14,
    LARGEST_SMALL_ROOM = 20, // in cells
    LANE_CELLS = 150,
    GATE_LANE_CELLS = 3,
};

static Vec beside_edge(Point cell, Side side, double aside, double outward) {
    Point ahead = point_step((Point){0, 0}, side);
    return (Vec){cell.x + 0.5 + ahead.x * (0.5 + outward) + ahead.y * aside,
                 cell.y + 0.5 + ahead.y * (0.5 + outward) + ahead.x * aside};
}

bool wall_is_straight(const Site *site, Point cell, Side side, double leeway) {
    int owner = grid_get(site->owners, cell);
    if (owner == NONE)
        return true;
    const Space *space = space_at(site->map->graph, owner);
    if (!space->floor.outline->len)
        return shape_is_square_cut(space->floor.shape) || doorway_suits_shape(space, cell, side);
    for (int end = -1; end <= 1; end += 2)
        if (!outline_has(space, beside_edge(cell, side, 0.4 * end, -leeway)) ||
            outline_has(space, beside_edge(cell, side, 0.4 * end, leeway / 4)))
            return false;
    return true;
}

static bool is_door_spot(const Site *site, const Opening *door, int space, int beyond) {
    Rect cells = opening_cells(door);
    FOR_CELLS (cell, cells) {
        Point far = point_step(cell, door->side);
        if (grid_get(site->owners, cell) != space || grid_get(site->owners, far) != beyond ||
            grid_has_bits(site->marks, cell, 1 << door->side) ||
            !wall_is_straight(site, cell, door->side, DOOR_LEEWAY) ||
            !wall_is_straight(site, far, side_opposite(door->side), DOOR_LEEWAY))
            return false;
    }
    return true;
}

GArray *list_door_spots(const Site *site, int space, int beyond, int width) {
    GArray *spots = ARRAY_OF(Opening);
    FOR_EACH (const Rect, cells, space_at(site->map->graph, space)->floor.cells) {
        FOR_SIDES (side) {
            Rect edge = rect_edge(*cells, side);
            FOR_CELLS (cell, edge) {
                Opening door = {.cell = cell, .side = side, .width = width, .link = NONE};
                if (is_door_spot(site, &door, space, beyond))
                    g_array_append_val(spots, door);
            }
        }
    }
    return spots;
}

// The cells of a space's wall that run on from a doorway, towards each end.
static Span wall_round(const Site *site, Rect cells, Side side, int space) {
    Side forward = side_is_east_or_west(side) ? SIDE_SOUTH : SIDE_EAST;
    int lengths[2] = {0, 0};
    for (int end = 0; end < 2; end++) {
        Side heading = side_turn(forward, 2 * end);
        Rect last = rect_edge(cells, heading);
        for (Point cell = point_step((Point){last.x, last.y}, heading);
             grid_get(site->owners, cell) == space &&
             grid_get(site->owners, point_step(cell, side)) != space;
             cell = point_step(cell, heading))
            lengths[end]++;
    }
    return (Span){lengths[1], lengths[0]};
}

// A wide or outer door goes in the middle of its wall. Any other goes near a corner, which leaves
// the rest of the wall for furniture.
static int price_in_room(const Site *site, Rect cells, Side side, int space, bool is_centred) {
    const Space *room = space_at(site->map->graph, space);
    if (room->identity.kind == SPACE_PASSAGE)
        return 0;
    Span rest = wall_round(site, cells, side, space);
    bool is_small = space_cell_count(room) <= LARGEST_SMALL_ROOM;
    if (is_centred)
        return (is_small ? 5 : 3) * ABS(rest.first - rest.last);
    int from_corner = MIN(rest.first, rest.last);
    return is_small ? 8 * from_corner : from_corner == 0 ? 2 : 3 * (from_corner - 1);
}

static int price_outer_side(const Construction *construction, const Site *site,
                            const Opening *door) {
    const Zoning *zoning = construction->zoning;
    const Graph *graph = site->map->graph;
    int room = grid_get(site->owners, door->cell);
    int price = 0;
    for (int i = 0; site->level == zoning->ground_level && is_in_zone(zoning, room, ZONE_HOUSE) &&
                    i < zoning->space_count;
         i++)
        price += sides_of_yard(graph, zoning, i) & side_bit(door->side) ? PRICE_IN_YARDS_WAY : 0;
    Rect before = rect_move(opening_cells(door), door->side, 1);
    if (!grid_is_all(
            site->owners,
            rect_grow(
                rect_union(rect_move(before, door->side, 1), rect_move(before, door->side, 2)), 1),
            NONE))
        price += PRICE_HEMMED_IN;
    if (door->link == zoning->front_link || doorway_width(link_at(graph, door->link)) > 1)
        return price + (door->side == SIDE_SOUTH ? 0 : PRICE_FRONT_NOT_SOUTH);
    return price + (door->side == SIDE_SOUTH ? PRICE_BACK_DOOR_SOUTH : 0);
}

// There should be room to turn round before a door on a yard.
static int price_hemmed_in(const Site *site, Rect threshold, Side outward) {
    int yard = grid_get(site->owners, (Point){threshold.x, threshold.y});
    return grid_is_all(site->owners, rect_move(threshold, outward, 1), yard) ? 0 : PRICE_HEMMED_IN;
}

static int price_doorway(const Construction *construction, const Site *site, const Opening *door) {
    const Graph *graph = site->map->graph;
    const Link *link = link_at(graph, door->link);
    Rect cells = opening_cells(door);
    Rect far = rect_move(cells, door->side, 1);
    int here = grid_get(site->owners, door->cell);
    int there = grid_get(site->owners, (Point){far.x, far.y});
    int price = random_below(construction->random, 3);
    price += site_has(site, rect_union(cells, far), CELL_FLIGHT) ? PRICE_ON_STAIRS : 0;
    price += PRICE_CROWDED *
             (site_has(site, cells, CELL_KEPT_CLEAR) + site_has(site, far, CELL_KEPT_CLEAR));
    price += site_has(site, rect_grow(cells, 1), 1 << door->side) ? PRICE_CROWDED : 0;
    price += link->side != SIDE_NONE && link->side != door->side ? PRICE_NOT_AS_TYPED : 0;
    bool is_centred = door->width > 1 || door->link == construction->zoning->front_link;
    bool is_open_here = enclosure_is_open(space_at(graph, here)->floor.enclosure);
    if (there == NONE)
        return price + price_in_room(site, cells, door->side, here, is_centred || is_open_here) +
               price_outer_side(construction, site, door);
    // A door on a yard goes by the room alone, and best in its long wall.
    bool is_open_there = enclosure_is_open(space_at(graph, there)->floor.enclosure);
    Rect room = space_bounds(space_at(graph, is_open_here ? there : here));
    if (is_open_here != is_open_there)
        price += price_hemmed_in(site, is_open_here ? cells : far,
                                 is_open_here ? side_opposite(door->side) : door->side) +
                 12 * MAX(rect_length(room, side_axis(door->side)) -
                              rect_length(room, axis_across(side_axis(door->side))),
                          0);
    if (!is_open_here || is_open_there)
        price += price_in_room(site, cells, door->side, here, is_centred);
    if (!is_open_there || is_open_here)
        price += price_in_room(site, far, side_opposite(door->side), there, is_centred);
    return price;
}

// Nothing is built in front of an outer door, nor just inside a gate.
static void keep_lane(Construction *construction, const Site *site, const Opening *door) {
    if (site->level != construction->zoning->ground_level)
        return;
    Rect cells = opening_cells(door);
    bool is_gate = enclosure_is_open(
        built_space(construction, grid_get(site->owners, door->cell))->floor.enclosure);
    Rect lane = rect_union(rect_move(cells, door->side, is_gate ? -GATE_LANE_CELLS : 1),
                           rect_move(cells, door->side, LANE_CELLS));
    g_array_append_val(construction->lanes, lane);
}

// A few steps between two rooms of one level stand just inside the doorway.
static void add_steps(Site *site, const Opening *door, Symbol kind) {
    Rect cell = rect_of_cell(point_step(door->cell, door->side));
    if (!site_has(site, cell, CELL_TAKEN))
        site_add_feature(site, (Feature){.kind = kind,
                                         .cells = cell,
                                         .facing = door->side,
                                         .underfoot = true,
                                         .link = NONE});
}

static void add_doorway(Construction *construction, int index) {
    const Link *link = link_at(construction->map->graph, index);
    int room = link_first_space(link);
    int beyond = link_is_inner(link) ? link->to : NONE;
    Site *site = site_of_space(construction, room);
    g_autoptr(Grid) ground = beyond == NONE ? ground_distances(site, NULL) : NULL;
    Opening best = {0};
    int least = G_MAXINT;
    for (int width = doorway_width(link), narrowing = 0; width > 0;
         width--, narrowing += 2 * PRICE_HEMMED_IN) {
        g_autoptr(GArray) spots = list_door_spots(site, room, beyond, width);
        FOR_EACH (Opening, door, spots) {
            door->link = index;
            if (ground && !is_open_ground(ground, point_step(door->cell, door->side)))
                continue;
            int price = narrowing + price_doorway(construction, site, door);
            best = price < least ? *door : best;
            least = MIN(price, least);
        }
    }
    if (least == G_MAXINT)
        return;
    best.kind = door_for(link->way);
    site_add_opening(site, best);
    construction->is_made[index] = true;
    if (beyond == NONE)
        keep_lane(construction, site, &best);
    else if (symbol_is(link->way.kind, ROLE_FLIGHT))
        add_steps(site, &best, link->way.kind);
}

bool link_needs_doorway(const Graph *graph, const Link *link) {
    return link_is_inner(link) ? !link_changes_level(graph, link)
                               : !symbol_is(link->way.kind, ROLE_FLIGHT);
}

void add_doorways(Construction *construction) {
    const Graph *graph = construction->map->graph;
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if (!construction->is_made[i] && link_needs_doorway(graph, link) &&
            has_floor(construction, link_first_space(link)) &&
            (!link_is_inner(link) || has_floor(construction, link->to)))
            add_doorway(construction, i);
    }
}
