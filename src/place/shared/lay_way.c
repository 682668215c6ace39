#include "place/shared/lay_way.h"

enum { STAIR_CELLS = 2, JUNCTION_CELLS = 9 };

Symbol door_for(Way way) {
    if (!symbol_is(way.kind, ROLE_FLIGHT) && way.kind != SYMBOL_OPEN)
        return way.kind;
    bool needs_door = way_needs_door(way) || (way.one_way && way.kind == SYMBOL_OPEN);
    return needs_door ? SYMBOL_DOOR : SYMBOL_OPEN;
}

bool link_needs_airlock(const Graph *graph, const Link *link) {
    return link_is_entrance(link) &&
           level_at(graph, space_at(graph, link_first_space(link))->floor.level).has_hull &&
           (link->way.kind == SYMBOL_DOOR || link->way.kind == SYMBOL_DOUBLE_DOOR);
}

static Space *add_passage(const DugWay *way) {
    Path path = way->path;
    int index = map_add_passage(way->map, way->link, way->level);
    Space *passage = space_at(way->map->graph, index);
    for (int i = 0; i + 1 < path.count; i++) {
        Side heading = side_towards(path.points[i], path.points[i + 1]);
        Point last = point_move(path.points[i + 1], heading, i + 2 == path.count ? -1 : 0);
        Rect cells = rect_between(point_step(path.points[i], heading), last);
        g_array_append_val(passage->floor.cells, cells);
    }
    FOR_EACH (const Underpass, underpass, way->underpasses)
        if (underpass->goes_under)
            g_array_append_val(passage->floor.under, underpass->cell);
    return passage;
}

static void add_opening(const DugWay *way, Symbol kind, Point cell, Side side) {
    map_add_opening(
        way->map,
        (Opening){
            .kind = kind, .level = way->level, .cell = cell, .side = side, .link = way->link});
}

static void add_door(const DugWay *way, Symbol kind, int end) {
    add_opening(way, kind, path_door(way->path, end), path_side(way->path, end));
}

static bool is_crossed(const DugWay *way, Point cell) {
    FOR_EACH (const Underpass, underpass, way->underpasses)
        if (point_equal(underpass->cell, cell))
            return true;
    return false;
}

// A flight on the last cells of a passage, facing its end.
static Feature flight_at_end(const DugWay *way, Symbol kind) {
    Path path = way->path;
    Side back = path_side(path, 1);
    Point last = point_step(path_door(path, 1), back);
    int room = is_crossed(way, point_step(last, back))
                   ? 1
                   : point_distance(last, path.points[path.count - 2]);
    Point first =
        point_move(last, back, kind == SYMBOL_STAIRS ? CLAMP(room, 1, STAIR_CELLS) - 1 : 0);
    return (Feature){.kind = kind,
                     .level = way->level,
                     .cells = rect_between(first, last),
                     .facing = side_opposite(back),
                     .link = NONE};
}

// A door looks best in a straight wall. A lock goes on the room that it guards, if it can.
static int end_with_door(Way way, Shape from, Shape to) {
    if (way.one_way)
        return 0;
    return way.lock ? shape_is_square_cut(to) : !shape_is_square_cut(from);
}

void lay_inner_way(const DugWay *way) {
    const Graph *graph = way->map->graph;
    const Link *link = link_at(graph, way->link);
    if (path_length(way->path) == 0) {
        add_door(way, door_for(link->way), 0);
        return;
    }
    Shape from = space_at(graph, link->from)->floor.shape;
    Shape to = space_at(graph, link->to)->floor.shape;
    Space *passage = add_passage(way);
    if ((from == SHAPE_CAVE && to == SHAPE_CAVE) ||
        space_at(graph, link->from)->wish.carving.is_lobed ||
        space_at(graph, link->to)->wish.carving.is_lobed)
        passage->floor.shape = SHAPE_CAVE;
    int end = end_with_door(link->way, from, to);
    // Doors would crowd a junction, and a bulkhead belongs to the module that it seals.
    bool from_room = space_at(graph, link->from)->identity.kind == SPACE_ROOM;
    const Space *other = space_at(graph, from_room ? link->to : link->from);
    if ((level_at(graph, way->level).has_hull || space_cell_count(other) <= JUNCTION_CELLS) &&
        !link->way.one_way && from_room != (space_at(graph, link->to)->identity.kind == SPACE_ROOM))
        end = !from_room;
    add_door(way, door_for(link->way), end);
    add_door(way, SYMBOL_OPEN, !end);
    if (symbol_is(link->way.kind, ROLE_FLIGHT)) {
        Feature steps = flight_at_end(way, link->way.kind);
        steps.underfoot = true;
        map_add_feature(way->map, steps);
    }
}

void lay_outer_way(const DugWay *way, bool ends_on_open_ground) {
    Path path = way->path;
    Link *link = link_at(way->map->graph, way->link);
    Symbol door = door_for(link->way);
    bool is_entrance = link_is_entrance(link);
    if (is_entrance && !ends_on_open_ground && !symbol_is(link->way.kind, ROLE_FLIGHT))
        link->way.kind =
            level_at(way->map->graph, way->level).has_hull ? SYMBOL_LADDER : SYMBOL_STAIRS;
    bool is_airlock = link_needs_airlock(way->map->graph, link) && path_length(path) > 0;
    bool is_flight = symbol_is(link->way.kind, ROLE_FLIGHT);
    add_door(way, door, 0);
    if (!is_flight && !is_airlock && door != SYMBOL_OPEN && path.count == 2 &&
        path_length(path) <= STAIR_CELLS)
        return;
    bool is_natural =
        !is_flight && space_at(way->map->graph, link_first_space(link))->wish.carving.is_lobed;
    add_passage(way)->floor.shape = is_natural ? SHAPE_CAVE : SHAPE_RECT;
    Feature flight = flight_at_end(way, link->way.kind);
    if (is_entrance || link->climbs || link->way.kind != SYMBOL_STAIRS)
        flight.facing = side_opposite(flight.facing);
    flight.underfoot = is_entrance && ends_on_open_ground && link->way.kind == SYMBOL_STAIRS;
    if (is_flight && !flight.underfoot)
        flight.link = way->link;
    else
        add_opening(way, is_airlock ? door : SYMBOL_OPEN,
                    point_step(path_door(path, 1), path_side(path, 1)),
                    side_opposite(path_side(path, 1)));
    if (is_flight)
        map_add_feature(way->map, flight);
}

void lay_way_to_well(const DugWay *way, Rect well) {
    g_array_append_val(add_passage(way)->floor.cells, well);
    add_door(way, door_for(link_at(way->map->graph, way->link)->way), 0);
}
