#include "place/building/yards.h"

#include "place/building/doorways.h"
#include "place/house/brief.h"

enum { LEAST_YARD_DEPTH = 3, LEAST_WARD_MARGIN = 5, CELLS_BEFORE_OUTBUILDING = 4 };

typedef struct {
    Rect house; // round its ground floor
    Rect rooms; // round those of them that open on the yard
    int area, least_depth;
    bool has_gate;
} YardNeeds;

static YardNeeds survey_needs(const Construction *construction, int yard) {
    const Graph *graph = construction->map->graph;
    const Zoning *zoning = construction->zoning;
    Size size = size_in_building(graph, yard);
    YardNeeds needs = {.area = size.w * size.h,
                       .least_depth = MIN(MIN(size.w, size.h), LEAST_YARD_DEPTH + 1)};
    for (int i = 0; i < zoning->space_count; i++)
        if (is_in_zone(zoning, i, ZONE_HOUSE) &&
            space_at(graph, i)->floor.level == zoning->ground_level)
            needs.house = rect_union(needs.house, space_bounds(space_at(graph, i)));
    FOR_EACH (const Link, link, graph->links) {
        int other = link_other_end(link, yard);
        if ((link->from != yard && link->to != yard) || link_changes_level(graph, link))
            continue;
        needs.has_gate |= link_is_entrance(link);
        if (is_in_zone(zoning, other, ZONE_HOUSE))
            needs.rooms = rect_union(needs.rooms, space_bounds(space_at(graph, other)));
        if (!is_in_zone(zoning, other, ZONE_GROUNDS) ||
            enclosure_is_open(space_at(graph, other)->floor.enclosure))
            continue;
        // A tower stands mostly outside the wall.
        Size shed = size_in_building(graph, other);
        bool is_tower = space_at(graph, other)->floor.enclosure == ENCLOSURE_TOWER;
        needs.area += shed.w * shed.h / (is_tower ? 3 : 1);
        needs.least_depth =
            MAX(needs.least_depth, MIN(shed.w, shed.h) + (is_tower ? 0 : CELLS_BEFORE_OUTBUILDING));
    }
    return needs;
}

// The stretch of the house's side that the yard takes. A long one is flush with the front and runs
// on at the back, and a short one keeps to the corner that is nearest its doors.
static Span span_of_yard(const YardNeeds *needs, Axis along, bool is_ward) {
    Span house = {rect_start(needs->house, along), rect_end(needs->house, along) - 1};
    int side = rect_length(needs->house, along);
    if (is_ward) {
        int whole = needs->area + needs->house.w * needs->house.h;
        int margin = MAX((side_for_area(whole * 5 / 4) - side) / 2, LEAST_WARD_MARGIN);
        return (Span){house.first - margin, house.last + margin};
    }
    int length = MAX(side_for_area(needs->area * 6 / 5), needs->least_depth);
    if (length + 3 >= side)
        return (Span){MIN(house.first, house.last + 1 - length), house.last};
    Span rooms = {rect_start(needs->rooms, along), rect_end(needs->rooms, along) - 1};
    if (needs->has_gate || house.last - rooms.last < rooms.first - house.first)
        return (Span){MIN(rooms.first, house.last + 1 - length), house.last};
    return (Span){house.first, MAX(rooms.last, house.first + length - 1)};
}

// The ground within the house's bounds that the yard may fill: as far in as one can walk straight
// to a wall.
static Rect find_nooks(const Site *site, Rect house, Rect edge, Side side) {
    Rect nooks = edge;
    FOR_CELLS (start, edge)
        for (Point cell = point_move(start, side, -1);
             rect_has(house, cell) && grid_get(site->owners, cell) == NONE;
             cell = point_move(cell, side, -1))
            nooks = rect_union(nooks, rect_of_cell(cell));
    return nooks;
}

static int fill_free(Construction *construction, int yard, Rect area, Grid *floor) {
    const Site *site = site_of_space(construction, yard);
    int count = 0;
    FOR_CELLS (cell, area) {
        if (grid_get(site->owners, cell) != NONE || crosses_lane(construction, rect_of_cell(cell)))
            continue;
        count++;
        if (floor)
            grid_set(floor, cell, 0);
    }
    return count;
}

// A lane or another yard may part it, and then the largest piece is kept.
static void keep_largest_piece(Grid *floor, Space *yard) {
    int best = NONE;
    int most = 0;
    int pieces = 0;
    FOR_CELLS (cell, floor->bounds) {
        int count = grid_get(floor, cell) == 0 ? grid_flood(floor, cell, ++pieces) : 0;
        best = count > most ? pieces : best;
        most = MAX(count, most);
    }
    if (most > 0)
        grid_collect_rects(floor, best, yard->floor.cells);
}

static bool touches(const Grid *floor, const Space *room) {
    FOR_EACH (const Rect, cells, room->floor.cells)
        FOR_SIDES (side)
            if (!grid_is_all(floor, rect_move(rect_edge(*cells, side), side, 1), NONE))
                return true;
    return false;
}

// Strips too narrow to be of use are left as open ground, unless a door needs one.
static void trim_strips(const Construction *construction, int yard, Grid *floor) {
    const Graph *graph = construction->map->graph;
    g_autoptr(Grid) broad = grid_new(floor->bounds);
    bool has_floor_left = false;
    FOR_CELLS (corner, floor->bounds) {
        Rect square = {corner.x, corner.y, LEAST_YARD_DEPTH, LEAST_YARD_DEPTH};
        if (!grid_is_all(floor, square, 0))
            continue;
        grid_fill(broad, square, 0);
        has_floor_left = true;
    }
    FOR_EACH (const Link, link, graph->links) {
        int other = link_other_end(link, yard);
        if ((link->from == yard || link->to == yard) && has_floor(construction, other) &&
            !link_changes_level(graph, link) && !touches(broad, space_at(graph, other)))
            return;
    }
    FOR_CELLS (cell, floor->bounds)
        if (has_floor_left)
            grid_set(floor, cell, grid_get(broad, cell));
}

bool lay_yard(Construction *construction, int yard) {
    Space *space = built_space(construction, yard);
    Side side = construction->zoning->spaces[yard].yard_side;
    Axis along = axis_across(side_axis(side));
    bool is_ward = space->floor.enclosure == ENCLOSURE_WARD;
    YardNeeds needs = survey_needs(construction, yard);
    Span span = span_of_yard(&needs, along, is_ward);
    Rect edge = rect_between(point_step(rect_wall_cell(needs.house, side, span.first), side),
                             point_step(rect_wall_cell(needs.house, side, span.last), side));
    Rect area = is_ward ? rect_union(edge, needs.house)
                        : find_nooks(site_of_space(construction, yard), needs.house, edge, side);
    int length = span.last - span.first + 1;
    int in_nooks = fill_free(construction, yard, area, NULL) - length;
    int least = MAX(needs.least_depth - (is_ward ? -2 : in_nooks / length),
                    needs.has_gate ? LEAST_YARD_DEPTH + 1 : 2);
    int depth = MAX((needs.area - in_nooks + length / 2) / length, least);
    area = rect_union(area, rect_move(edge, side, depth - 1));
    g_autoptr(Grid) floor = grid_new(area);
    fill_free(construction, yard, area, floor);
    if (!is_ward)
        trim_strips(construction, yard, floor);
    keep_largest_piece(floor, space);
    space->floor.shape = SHAPE_RECT;
    construction_forget(construction);
    return has_floor(construction, yard);
}

static bool takes_a_cart(Construction *construction, int yard) {
    enum { CART_CELLS = 3, FITS = 0, REACHED = 1 };
    const Site *site = site_of_space(construction, yard);
    g_autoptr(Grid) corners = grid_new(space_bounds(built_space(construction, yard)));
    g_autoptr(Grid) near = grid_new(corners->bounds);
    FOR_CELLS (cell, corners->bounds) {
        Rect cart = {cell.x, cell.y, CART_CELLS, CART_CELLS};
        if (!grid_is_all(site->owners, cart, yard))
            continue;
        grid_set(corners, cell, FITS);
        grid_fill(near, rect_grow(cart, 1), REACHED);
    }
    int parts = 0;
    FOR_CELLS (cell, corners->bounds)
        parts += grid_get(corners, cell) == FITS && grid_flood(corners, cell, REACHED) > 0;
    FOR_EACH (const Opening, door, construction->map->openings) {
        Rect both = opening_cells_on_both_sides(door);
        FOR_CELLS (cell, both)
            if (door->level == site->level && door->link != NONE &&
                grid_get(site->owners, cell) == yard && grid_get(near, cell) != REACHED)
                return false;
    }
    return parts == 1;
}

bool yards_take_a_cart(Construction *construction) {
    const Graph *graph = construction->map->graph;
    FOR_EACH (const Link, link, graph->links) {
        int yard = link_first_space(link);
        if (link_is_entrance(link) && doorway_width(link) > 1 &&
            space_at(graph, yard)->floor.enclosure == ENCLOSURE_YARD &&
            !takes_a_cart(construction, yard))
            return false;
    }
    return true;
}
