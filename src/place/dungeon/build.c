#include "place/dungeon/build.h"

#include "place/shared/flights.h"
#include "place/shared/lay_way.h"

enum { OPEN_GROUND = -2 };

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

static bool is_crossed_at(const LevelBuilder *builder, Point cell, Axis axis) {
    Point in_layout = {cell.x - builder->shift.x, cell.y - builder->shift.y};
    return occupancy_runs(&builder->layout->occupancy, in_layout, axis);
}

// Of two passages that cross, the one that runs north and south goes under.
static GArray *list_crossings(const LevelBuilder *builder, Path path) {
    GArray *crossings = ARRAY_OF(Underpass);
    for (int i = 0; i + 1 < path.count; i++) {
        Axis axis = path_axis(path, i);
        Rect cells = rect_between(path.points[i], path.points[i + 1]);
        FOR_CELLS (cell, cells) {
            Underpass crossing = {.cell = cell, .goes_under = axis == AXIS_Y};
            bool is_corner =
                point_equal(cell, path.points[i]) || point_equal(cell, path.points[i + 1]);
            if (!is_corner && is_crossed_at(builder, cell, axis_across(axis)))
                g_array_append_val(crossings, crossing);
        }
    }
    return crossings;
}

static void add_route(LevelBuilder *builder, const Route *route) {
    Path path = path_on_map(builder, route);
    const Block *last = route_block(builder->layout, route, 1);
    g_autoptr(GArray) underpasses = list_crossings(builder, path);
    DugWay way = {.map = builder->map,
                  .link = route->link,
                  .level = builder->level,
                  .path = path,
                  .underpasses = underpasses};
    if (last->role == BLOCK_SPACE)
        lay_inner_way(&way);
    else if (last->role == BLOCK_WELL)
        lay_way_to_well(&way, rect_shift(last->rect, builder->shift));
    else
        lay_outer_way(&way, grid_get(builder->ground, path_door(path, 1)) == OPEN_GROUND);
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
