#include "place/dungeon/build.h"

#include "place/shared/flights.h"

enum { OPEN_GROUND = -2, STAIR_CELLS = 2 };

typedef struct {
    Map *map;
    const Layout *layout;
    int level;
    Point shift;    // brings all levels to positive coordinates
    Grid *ground;   // holds OPEN_GROUND where no floor encloses it
    bool *is_drawn; // for each link
} LevelBuilder;

static void add_room(LevelBuilder *builder, const Block *block) {
    Rect box = rect_shift(block->rect, builder->shift);
    figure_collect_cells(&block->figure, (Point){box.x, box.y},
                         space_at(builder->map->graph, block->space)->floor.cells);
    space_at(builder->map->graph, block->space)->floor.facing = block->figure.facing;
}

// A route's corners, from floor to floor: in a shaped room that may lie inside its box.
static Path path_on_map(const LevelBuilder *builder, const Route *route) {
    Path path = path_new(route->path.points, route->path.count);
    for (int end = 0; end < 2; end++) {
        const Block *block = route_block(builder->layout, route, end);
        Point *door = &path.points[end ? path.count - 1 : 0];
        while (
            !figure_has(&block->figure, (Point){door->x - block->rect.x, door->y - block->rect.y}))
            *door = point_move(*door, path_side(route->path, end), -1);
    }
    for (int i = 0; i < path.count; i++)
        path.points[i] =
            (Point){path.points[i].x + builder->shift.x, path.points[i].y + builder->shift.y};
    return path;
}

// Of two passages that cross, the one that runs north and south goes under.
static Space *add_passage(LevelBuilder *builder, int link, Path path) {
    int index = map_add_passage(builder->map, link, builder->level);
    Space *passage = space_at(builder->map->graph, index);
    for (int i = 0; i + 1 < path.count; i++) {
        Side heading = side_towards(path.points[i], path.points[i + 1]);
        Point last = point_move(path.points[i + 1], heading, i + 2 == path.count ? -1 : 0);
        Rect cells = rect_between(point_step(path.points[i], heading), last);
        g_array_append_val(passage->floor.cells, cells);
        FOR_CELLS (cell, cells)
            if (side_axis(heading) == AXIS_Y && !point_equal(cell, path.points[i + 1]) &&
                occupancy_runs(&builder->layout->occupancy,
                               (Point){cell.x - builder->shift.x, cell.y - builder->shift.y},
                               AXIS_X))
                g_array_append_val(passage->floor.under, cell);
    }
    return passage;
}

static void add_opening(LevelBuilder *builder, int link, Symbol kind, Point cell, Side side) {
    map_add_opening(
        builder->map,
        (Opening){.kind = kind, .level = builder->level, .cell = cell, .side = side, .link = link});
}

static void add_door(LevelBuilder *builder, int link, Symbol kind, Path path, int end) {
    add_opening(builder, link, kind, path_door(path, end), path_side(path, end));
}

// What stands in the wall for a way.
static Symbol door_for(Way way) {
    if (!symbol_is(way.kind, ROLE_FLIGHT) && way.kind != SYMBOL_OPEN)
        return way.kind;
    return way_needs_door(way) || (way.one_way && way.kind == SYMBOL_OPEN) ? SYMBOL_DOOR
                                                                           : SYMBOL_OPEN;
}

// A flight on the last cells of a passage, facing its end.
static Feature flight_at_end(const LevelBuilder *builder, Path path, Symbol kind) {
    Side back = path_side(path, 1);
    Point last = point_step(path_door(path, 1), back);
    Point before = point_step(last, back);
    bool is_crossed =
        occupancy_runs(&builder->layout->occupancy,
                       (Point){before.x - builder->shift.x, before.y - builder->shift.y},
                       axis_across(side_axis(back)));
    int room = is_crossed ? 1 : point_distance(last, path.points[path.count - 2]);
    Point first =
        point_move(last, back, kind == SYMBOL_STAIRS ? CLAMP(room, 1, STAIR_CELLS) - 1 : 0);
    return (Feature){.kind = kind,
                     .level = builder->level,
                     .cells = rect_between(first, last),
                     .facing = side_opposite(back),
                     .link = NONE};
}

static void add_inner_way(LevelBuilder *builder, const Route *route, Path path) {
    Way way = link_at(builder->map->graph, route->link)->way;
    if (path_length(path) == 0) {
        add_door(builder, route->link, door_for(way), path, 0);
        return;
    }
    Space *passage = add_passage(builder, route->link, path);
    if (route_block(builder->layout, route, 0)->figure.shape == SHAPE_CAVE &&
        route_block(builder->layout, route, 1)->figure.shape == SHAPE_CAVE)
        passage->floor.shape = SHAPE_CAVE;
    // A door looks best in a straight wall.
    bool is_directed = way.one_way || way.lock;
    int end =
        !is_directed && !shape_is_square_cut(route_block(builder->layout, route, 0)->figure.shape);
    end = way.lock && !way.one_way &&
                  shape_is_square_cut(route_block(builder->layout, route, 1)->figure.shape)
              ? 1
              : end;
    add_door(builder, route->link, door_for(way), path, end);
    add_door(builder, route->link, SYMBOL_OPEN, path, !end);
    if (symbol_is(way.kind, ROLE_FLIGHT)) {
        Feature steps = flight_at_end(builder, path, way.kind);
        steps.underfoot = true;
        map_add_feature(builder->map, steps);
    }
}

// A way in with floor all round it cannot start on open ground, so it comes down stairs.
static void add_outer_way(LevelBuilder *builder, const Route *route, Path path) {
    Link *link = link_at(builder->map->graph, route->link);
    Symbol door = door_for(link->way);
    bool is_entrance = link_is_entrance(link);
    bool is_open_air = grid_get(builder->ground, path_door(path, 1)) == OPEN_GROUND;
    if (is_entrance && !is_open_air && !symbol_is(link->way.kind, ROLE_FLIGHT))
        link->way.kind = SYMBOL_STAIRS;
    bool is_flight = symbol_is(link->way.kind, ROLE_FLIGHT);
    add_door(builder, route->link, door, path, 0);
    if (!is_flight && door != SYMBOL_OPEN && path.count == 2 && path_length(path) <= STAIR_CELLS)
        return;
    add_passage(builder, route->link, path);
    Feature flight = flight_at_end(builder, path, link->way.kind);
    if (is_entrance || link->climbs || link->way.kind != SYMBOL_STAIRS)
        flight.facing = side_opposite(flight.facing);
    flight.underfoot = is_entrance && is_open_air && link->way.kind == SYMBOL_STAIRS;
    if (is_flight && !flight.underfoot)
        flight.link = route->link;
    else
        add_opening(builder, route->link, SYMBOL_OPEN,
                    point_step(path_door(path, 1), path_side(path, 1)),
                    side_opposite(path_side(path, 1)));
    if (is_flight)
        map_add_feature(builder->map, flight);
}

static void add_route(LevelBuilder *builder, const Route *route) {
    Path path = path_on_map(builder, route);
    const Block *last = route_block(builder->layout, route, 1);
    if (last->role == BLOCK_SPACE) {
        add_inner_way(builder, route, path);
    } else if (last->role == BLOCK_WELL) {
        Rect well = rect_shift(last->rect, builder->shift);
        g_array_append_val(add_passage(builder, route->link, path)->floor.cells, well);
        Way way = link_at(builder->map->graph, route->link)->way;
        add_door(builder, route->link, door_for(way), path, 0);
    } else {
        add_outer_way(builder, route, path);
    }
    builder->is_drawn[route->link] = true;
    g_free(path.points);
}

static Grid *find_open_ground(const LevelBuilder *builder) {
    const Layout *layout = builder->layout;
    Grid *ground = grid_new(rect_grow(rect_shift(layout_bounds(layout), builder->shift), 1));
    FOR_EACH (const Block, block, layout->blocks)
        if (block->role == BLOCK_SPACE || block->role == BLOCK_WELL)
            grid_fill(ground, rect_shift(block->rect, builder->shift), 0);
    FOR_EACH (const Route, route, layout->routes)
        for (int i = 0; i + 1 < route->path.count; i++)
            grid_fill(ground, rect_shift(path_stretch(route->path, i), builder->shift), 0);
    grid_flood(ground, (Point){ground->bounds.x, ground->bounds.y}, OPEN_GROUND);
    return ground;
}

static void add_flight(LevelBuilder *builder, const Flight *flight) {
    const Graph *graph = builder->map->graph;
    Link *link = link_at(graph, flight->link);
    bool is_charted = flight_is_charted(flight);
    if (!is_charted) {
        link->reaches_level = 0;
        link->adjusted = "leads off the map, as no space of its level is within reach";
    }
    if (link->reaches_level)
        link->to = flight->spaces[flight->spaces[0] == link->from];
    for (int end = 0; end < (is_charted ? 2 : 1); end++)
        map_add_feature(
            builder->map,
            (Feature){.kind = link->way.kind,
                      .level = space_at(graph, end ? link->to : link->from)->floor.level,
                      .cells = rect_shift(flight->cells, builder->shift),
                      .facing = flight->facing,
                      .secret = link->way.secret,
                      .link = flight->link});
    builder->is_drawn[flight->link] = true;
}

static void add_level(LevelBuilder *builder) {
    g_autoptr(Grid) ground = builder->ground = find_open_ground(builder);
    FOR_EACH (const Block, block, builder->layout->blocks)
        if (block->role == BLOCK_SPACE)
            add_room(builder, block);
    FOR_EACH (const Route, route, builder->layout->routes)
        add_route(builder, route);
    const Graph *graph = builder->map->graph;
    g_autoptr(Site) site = site_new(builder->map, builder->level);
    for (int i = 0; i < link_count(graph); i++) {
        int room = link_first_space(link_at(graph, i));
        Feature flight;
        if (!builder->is_drawn[i] && space_at(graph, room)->floor.level == builder->level)
            place_flight_inside(site, room, i, SIDE_NONE, &flight);
    }
}

Map *build_map(const Graph *graph, const Stack *stack) {
    Rect all = {0};
    for (int level = 1; level <= LIMIT_LEVELS; level++) {
        Rect bounds = stack->levels[level] ? layout_bounds(stack->levels[level]) : (Rect){0};
        if (MAX(bounds.w, bounds.h) > LIMIT_EXTENT_CELLS)
            return NULL;
        all = rect_union(all, bounds);
    }
    g_autofree bool *is_drawn = g_new0(bool, link_count(graph) + 1);
    LevelBuilder builder = {
        .map = map_new(graph_copy(graph)), .shift = {-all.x, -all.y}, .is_drawn = is_drawn};
    FOR_EACH (const Flight, flight, stack->flights)
        add_flight(&builder, flight);
    for (builder.level = 1; builder.level <= LIMIT_LEVELS; builder.level++) {
        builder.layout = stack->levels[builder.level];
        if (builder.layout)
            add_level(&builder);
    }
    return builder.map;
}
