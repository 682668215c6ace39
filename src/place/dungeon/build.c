#include "place/dungeon/build.h"

#include "place/carve/carve.h"
#include "place/shared/flights.h"
#include "place/shared/lay_way.h"
#include "place/shared/widen.h"

enum { OPEN_GROUND = -2 };

typedef struct {
    Map *map;
    const Layout *layout;
    int level;
    Random *random;
    Point shift;    // brings all levels to positive coordinates
    Grid *ground;   // holds OPEN_GROUND where no floor encloses it
    bool *is_drawn; // for each link
} LevelBuilder;

// A hall has its whole box until it is carved.
static Figure figure_to_build(const LevelBuilder *builder, const Block *block) {
    Figure figure = block->figure;
    if (block->role == BLOCK_SPACE &&
        space_at(builder->map->graph, block->space)->wish.carving.hall)
        figure.shape = SHAPE_RECT;
    return figure;
}

static void add_room(LevelBuilder *builder, const Block *block) {
    Figure figure = figure_to_build(builder, block);
    Rect box = rect_shift(block->rect, builder->shift);
    figure_collect_cells(&figure, (Point){box.x, box.y},
                         space_at(builder->map->graph, block->space)->floor.cells);
    space_at(builder->map->graph, block->space)->floor.facing = block->figure.facing;
}

// A route's corners, from floor to floor: in a shaped room that may lie inside its box.
static Path path_on_map(const LevelBuilder *builder, const Route *route) {
    Path path = path_new(route->path.points, route->path.count);
    for (int end = 0; end < 2; end++) {
        const Block *block = route_block(builder->layout, route, end);
        Point *door = &path.points[end ? path.count - 1 : 0];
        Figure figure = figure_to_build(builder, block);
        while (!figure_has(&figure, (Point){door->x - block->rect.x, door->y - block->rect.y}))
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

static PlannedWay plan_way(const LevelBuilder *builder, const Route *route) {
    Path path = path_on_map(builder, route);
    const Block *last = route_block(builder->layout, route, 1);
    return (PlannedWay){.link = route->link,
                        .ends = {route_block(builder->layout, route, 0)->space,
                                 last->role == BLOCK_SPACE ? last->space : NONE},
                        .path = path,
                        .underpasses = list_crossings(builder, path),
                        .well = last->role == BLOCK_WELL ? rect_shift(last->rect, builder->shift)
                                                         : (Rect){0}};
}

static LaidWay lay_way(LevelBuilder *builder, const PlannedWay *planned) {
    DugWay way = {.map = builder->map,
                  .link = planned->link,
                  .level = builder->level,
                  .path = planned->path,
                  .underpasses = planned->underpasses};
    LaidWay laid = laid_way_begin(builder->map, way.link, way.path);
    if (planned->ends[1] != NONE)
        lay_inner_way(&way);
    else if (!rect_is_empty(planned->well))
        lay_way_to_well(&way, planned->well);
    else
        lay_outer_way(&way, grid_get(builder->ground, path_door(way.path, 1)) == OPEN_GROUND);
    laid_way_end(builder->map, &laid);
    builder->is_drawn[way.link] = true;
    return laid;
}

static Grid *find_open_ground(const LevelBuilder *builder, const GArray *ways) {
    Rect bounds = map_level_bounds(builder->map, builder->level);
    FOR_EACH (const PlannedWay, way, ways) {
        bounds = rect_union(bounds, way->well);
        for (int i = 0; i < way->path.count; i++)
            bounds = rect_union(bounds, rect_of_cell(way->path.points[i]));
    }
    Grid *ground = grid_new(rect_grow(bounds, 1));
    FOR_EACH (const Space, space, builder->map->graph->spaces)
        for (int i = 0; space->floor.level == builder->level && i < length_of(space->floor.cells);
             i++)
            grid_fill(ground, AT(space->floor.cells, Rect, i), 0);
    FOR_EACH (const PlannedWay, way, ways) {
        grid_fill(ground, way->well, 0);
        for (int i = 0; i + 1 < way->path.count; i++)
            grid_fill(ground, path_stretch(way->path, i), 0);
    }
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

    FOR_EACH (const Block, block, builder->layout->blocks)
        if (block->role == BLOCK_SPACE)
            add_room(builder, block);
    g_autoptr(GArray) ways = planned_ways_new();
    FOR_EACH (const Route, route, builder->layout->routes)
        g_array_append_vals(ways, (PlannedWay[]){plan_way(builder, route)}, 1);
    carve_level(builder->map, builder->level, ways, builder->random);
    g_autoptr(Grid) ground = builder->ground = find_open_ground(builder, ways);
    g_autoptr(GArray) laid = ARRAY_OF(LaidWay);
    FOR_EACH (const PlannedWay, way, ways)
        g_array_append_vals(laid, (LaidWay[]){lay_way(builder, way)}, 1);
    const Graph *graph = builder->map->graph;
    g_autoptr(Site) site = site_new(builder->map, builder->level);
    for (int i = 0; i < link_count(graph); i++) {
        int room = link_first_space(link_at(graph, i));
        Feature flight;
        if (!builder->is_drawn[i] && space_at(graph, room)->floor.level == builder->level)
            place_flight_inside(site, room, i, SIDE_NONE, &flight);
    }
    // The main way has the first claim on the rock.
    for (int is_main = 1; is_main >= 0; is_main--)
        for (int i = 0; i < length_of(ways); i++)
            if (link_at(graph, AT(laid, LaidWay, i).link)->is_main == is_main &&
                !AT(ways, PlannedWay, i).underpasses->len)
                widen_way(site, &AT(laid, LaidWay, i));
}

Map *build_map(const Graph *graph, const Stack *stack, Random *random) {
    Rect all = {0};
    for (int level = 1; level <= LIMIT_LEVELS; level++) {
        Rect bounds = stack->levels[level] ? layout_bounds(stack->levels[level]) : (Rect){0};
        if (MAX(bounds.w, bounds.h) > LIMIT_EXTENT_CELLS)
            return NULL;
        all = rect_union(all, bounds);
    }
    g_autofree bool *is_drawn = g_new0(bool, link_count(graph) + 1);
    LevelBuilder builder = {.map = map_new(graph_copy(graph)),
                            .shift = {-all.x, -all.y},
                            .random = random,
                            .is_drawn = is_drawn};
    FOR_EACH (const Flight, flight, stack->flights)
        add_flight(&builder, flight);
    for (builder.level = 1; builder.level <= LIMIT_LEVELS; builder.level++) {
        builder.layout = stack->levels[builder.level];
        if (builder.layout)
            add_level(&builder);
    }
    return builder.map;
}
