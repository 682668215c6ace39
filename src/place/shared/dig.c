// A straight passage is found by looking along the lanes that both walls share. Any other is found
// by A* over cells and headings.
#include "place/shared/dig.h"

#include "base/heap.h"
#include "base/limits.h"
#include "place/shared/flood.h"
#include "place/shared/price.h"

enum {
    WIDEST_DETOUR_CELLS = 40,
    WIDE_WINDOW_CELLS = 100 * 100,
    OPEN_TURN_CELLS = 32,
    PAGE_STATES = 128,
    HASTE = 3, // how much a hasty search overrates the way that is left
    KEPT_OBSTACLES = 8,
    MOST_UNSOUND_PATHS = 400,
    FEWEST_VISITS_TO_DOUBT = 200,
};

// How two blocks face each other.
typedef struct {
    const Block *from, *to;
    Side side;
    int length;
    Span lanes;
} Facing;

static bool find_facing(const Layout *layout, const Route *route, Facing *facing) {
    const Block *from = route_block(layout, route, 0);
    const Block *to = route_block(layout, route, 1);
    Axis axis = rect_gap(from->rect, to->rect, AXIS_X) >= 0 ? AXIS_X : AXIS_Y;
    bool is_forward = rect_start(to->rect, axis) > rect_start(from->rect, axis);
    Side side = side_turn(axis == AXIS_X ? SIDE_EAST : SIDE_SOUTH, is_forward ? 0 : 2);
    *facing = (Facing){
        .from = from, .to = to, .side = side, .length = rect_gap(from->rect, to->rect, axis)};
    if (facing->length < route->least || rect_gap(from->rect, to->rect, axis_across(axis)) >= 0)
        return false;
    facing->lanes = span_intersection(route_door_span(layout, route, 0, side),
                                      route_door_span(layout, route, 1, side_opposite(side)));
    return facing->lanes.first <= facing->lanes.last;
}

static int price_doors(const Facing *facing, int lane) {
    return price_door(facing->from, facing->side, lane) +
           price_door(facing->to, facing->side, lane);
}

static bool is_lane_clear(const Layout *layout, const Facing *facing, int lane) {
    Point door = rect_wall_cell(facing->from->rect, facing->side, lane);
    for (int step = 1; step <= facing->length; step++) {
        int own = (step == 1 && facing->from->is_placed) +
                  (step == facing->length && facing->to->is_placed);
        if (occupancy_at(&layout->occupancy, point_move(door, facing->side, step)) != own)
            return false;
    }
    return true;
}

bool dig_can_run_straight(const Layout *layout, const Route *route) {
    Facing facing;
    if (!find_facing(layout, route, &facing))
        return false;
    for (int lane = facing.lanes.first; lane <= facing.lanes.last; lane++)
        if (is_lane_clear(layout, &facing, lane))
            return true;
    return false;
}

// Returns the price of the best straight path, whose ends it puts in `doors`, or else `ceiling`.
static int plan_straight(const Layout *layout, const Route *route, int ceiling, Point doors[2]) {
    Facing facing;
    if (!find_facing(layout, route, &facing))
        return ceiling;
    for (int lane = facing.lanes.first; lane <= facing.lanes.last; lane++) {
        int price = price_length(route, facing.length) + price_doors(&facing, lane);
        if (price < ceiling && is_lane_clear(layout, &facing, lane)) {
            ceiling = price;
            doors[0] = rect_wall_cell(facing.from->rect, facing.side, lane);
            doors[1] = point_move(doors[0], facing.side, facing.length + 1);
        }
    }
    return ceiling;
}

static int middle_lane(const Block *block, Axis axis) {
    return rect_start(block->rect, axis) + (rect_length(block->rect, axis) - 1) / 2;
}

// The bends that a route's hints force, past the one of a plain corner.
static int count_forced_bends(const Layout *layout, const Route *route) {
    int bends = 0;
    for (int end = 0; end < 2; end++) {
        Side side = route->ends[end].side;
        if (side == SIDE_NONE)
            continue;
        Axis axis = side_axis(side);
        Point door = rect_wall_cell(route_block(layout, route, end)->rect, side, 0);
        int ahead = middle_lane(route_block(layout, route, !end), axis) - point_on(door, axis);
        bends += (side_is_forward(side) ? ahead : -ahead) < 2 ? 2 : 0;
    }
    return bends;
}

int dig_estimate(const Layout *layout, const Route *route) {
    Facing facing;
    bool is_straight = find_facing(layout, route, &facing);
    if (is_straight) {
        Axis along = axis_across(side_axis(facing.side));
        int one = CLAMP(middle_lane(facing.from, along), facing.lanes.first, facing.lanes.last);
        int other = CLAMP(middle_lane(facing.to, along), facing.lanes.first, facing.lanes.last);
        return price_length(route, facing.length) +
               MIN(price_doors(&facing, one), price_doors(&facing, other));
    }
    Rect a = facing.from->rect;
    Rect b = facing.to->rect;
    int length = rect_distance(a, b) + MIN(a.w + b.h, a.h + b.w) / 2 - 1;
    bool is_corner = rect_gap(a, b, AXIS_X) >= -1 && rect_gap(a, b, AXIS_Y) >= -1;
    return price_length(route, MAX(length, 3)) +
           PRICE_BEND * (1 + !is_corner + count_forced_bends(layout, route));
}

// A state is a cell of the window and the heading with which it was entered.
typedef struct {
    Layout *layout;
    const Route *route;
    int start; // the route's end at which digging starts
    Block *goal;
    Span goal_lanes[SIDE_COUNT]; // by heading; from the corner of a goal that is lifted
    Rect window;
    int ceiling; // for the cost of digging, which falls as paths are found
    // For each state: 0, or 4 * its cost + the heading before it. A search sees little of a large
    // window, so these are in pages that are made when first written.
    int **mark_pages;
    GArray *open; // a heap of states
    Budget budget;
    int last; // the state in front of the best door so far, or NONE
    // Cells that were lately in the way of a lifted goal. They mostly rule out the next spot too.
    Point obstacles[KEPT_OBSTACLES];
    int obstacle_count;
    int unsound_paths; // that had room for a lifted goal, but ran into it or into themselves
} RouteSearch;

static int mark_of(const RouteSearch *search, int state) {
    const int *page = search->mark_pages[state / PAGE_STATES];
    return page ? page[state % PAGE_STATES] : 0;
}

static void set_mark(RouteSearch *search, int state, int mark) {
    int **page = &search->mark_pages[state / PAGE_STATES];
    if (!*page)
        *page = g_new0(int, PAGE_STATES);
    (*page)[state % PAGE_STATES] = mark;
}

static int state_of(const RouteSearch *search, Point cell, Side heading) {
    Rect window = search->window;
    return ((cell.y - window.y) * window.w + cell.x - window.x) * SIDE_COUNT + (int)heading;
}

static Point cell_of(const RouteSearch *search, int state) {
    Rect window = search->window;
    return (Point){window.x + state / SIDE_COUNT % window.w,
                   window.y + state / SIDE_COUNT / window.w};
}

static int lane_of(Point cell, Side heading) {
    return point_on(cell, axis_across(side_axis(heading)));
}

// The way to the nearest edge of the window through which a lifted goal could be entered. There is
// always room for it out there.
static int cells_to_open_ground(const RouteSearch *search, Point cell) {
    int fewest = search->window.w + search->window.h;
    Rect all = search->layout->occupancy.extent;
    const int cells[SIDE_COUNT] = {[SIDE_NORTH] = cell.y - all.y,
                                   [SIDE_EAST] = all.x + all.w - cell.x,
                                   [SIDE_SOUTH] = all.y + all.h - cell.y,
                                   [SIDE_WEST] = cell.x - all.x};
    FOR_SIDES (heading)
        if (search->goal_lanes[heading].first <= search->goal_lanes[heading].last)
            fewest = MIN(fewest, cells[heading]);
    return MAX(fewest, 0);
}

static int cost_left(const RouteSearch *search, Point cell, Side heading) {
    if (!search->goal->is_placed)
        return search->budget.is_hasty ? HASTE * PRICE_CELL * cells_to_open_ground(search, cell)
                                       : 0;
    Rect goal = search->goal->rect;
    Axis axis = side_axis(heading);
    bool is_aimed = span_has(search->goal_lanes[heading], lane_of(cell, heading)) &&
                    side_is_forward(heading) == (point_on(cell, axis) < rect_start(goal, axis));
    return (search->budget.is_hasty ? HASTE : 1) * PRICE_CELL *
               rect_distance(rect_of_cell(cell), goal) +
           (is_aimed ? 0 : PRICE_BEND);
}

static bool is_at_goal(const RouteSearch *search, Point cell, Side heading) {
    return search->goal->is_placed && rect_has(search->goal->rect, point_step(cell, heading)) &&
           span_has(search->goal_lanes[heading], lane_of(cell, heading));
}

static void enter(RouteSearch *search, Point cell, Side heading, int cost, Side before, int own) {
    const Occupancy *occupancy = &search->layout->occupancy;
    if (!rect_has(search->window, cell) ||
        (occupancy_at(occupancy, cell) &&
         !occupancy_can_pass(occupancy, cell, heading, own + is_at_goal(search, cell, heading))))
        return;
    bool crosses = occupancy_runs(occupancy, cell, axis_across(side_axis(heading)));
    if (crosses && !search->budget.may_cross)
        return;
    cost += PRICE_CELL + (!crosses                  ? 0
                          : search->budget.is_hasty ? 2 * PRICE_CELL
                                                    : PRICE_UNDERPASS);
    int state = state_of(search, cell, heading);
    int estimate = cost + cost_left(search, cell, heading);
    // A hasty search would find slightly better ways to the same states over and over.
    int mark = mark_of(search, state);
    if (estimate >= search->ceiling ||
        (mark && (search->budget.is_hasty || mark / SIDE_COUNT <= cost)))
        return;
    set_mark(search, state, cost * SIDE_COUNT + (int)before);
    heap_push(search->open, estimate, state);
}

static void enter_from_doors(RouteSearch *search) {
    const Block *block = route_block(search->layout, search->route, search->start);
    FOR_SIDES (side) {
        Span lanes = route_door_span(search->layout, search->route, search->start, side);
        for (int lane = lanes.first; lane <= lanes.last; lane++)
            enter(search, point_step(rect_wall_cell(block->rect, side, lane), side), side,
                  price_door(block, side, lane), side, 1);
    }
}

static bool has_room_for(RouteSearch *search, Rect box) {
    for (int i = 0; i < MIN(search->obstacle_count, KEPT_OBSTACLES); i++)
        if (rect_has(box, search->obstacles[i]))
            return false;
    work_add(search->layout->work, (box.w + box.h) / 16);
    if (!occupancy_find_obstacle(&search->layout->occupancy, box,
                                 &search->obstacles[search->obstacle_count % KEPT_OBSTACLES]))
        return true;
    search->obstacle_count++;
    return false;
}

// Puts the lifted goal's box just past a cell, if there is room for it there.
static bool fit_goal(RouteSearch *search, Point cell, Side heading) {
    Block *goal = search->goal;
    Axis axis = side_axis(heading);
    const Occupancy *occupancy = &search->layout->occupancy;
    Rect kept = goal->rect;
    Span lanes = search->goal_lanes[heading];
    Point corner = point_at(
        axis, point_on(cell, axis) + (side_is_forward(heading) ? 1 : -rect_length(kept, axis)),
        lane_of(cell, heading) - (lanes.first + lanes.last) / 2);
    Rect box = {corner.x, corner.y, kept.w, kept.h};
    bool fits =
        lanes.first <= lanes.last && !occupancy_at(occupancy, cell) && has_room_for(search, box);
    goal->rect = fits ? box : kept;
    return fits;
}

static bool is_first_cell(const RouteSearch *search, Point cell, Side heading) {
    return rect_has(route_block(search->layout, search->route, search->start)->rect,
                    point_move(cell, heading, -1));
}

// The corners of the best path to a state, from the goal's door back to the start's.
static GArray *trace(const RouteSearch *search, int state) {
    GArray *points = ARRAY_OF(Point);
    Point cell = cell_of(search, state);
    Side heading = (Side)(state % SIDE_COUNT);
    Point door = point_step(cell, heading);
    g_array_append_val(points, door);
    while (!is_first_cell(search, cell, heading)) {
        Side before = (Side)(mark_of(search, state_of(search, cell, heading)) % SIDE_COUNT);
        cell = point_move(cell, heading, -1);
        if (before != heading)
            g_array_append_val(points, cell);
        heading = before;
    }
    door = point_move(cell, heading, -1);
    g_array_append_val(points, door);
    return points;
}

// The occupancy does not show the path in hand, so it must be held against itself and against a
// lifted goal's box. Only the two sides of a Z may touch, at their corners.
static bool is_path_sound(const RouteSearch *search, int state) {
    g_autoptr(GArray) points = trace(search, state);
    Path path = {&AT(points, Point, 0), length_of(points)};
    work_add(search->layout->work, path_length(path) / 8);
    for (int i = 1; i + 1 < path.count; i++) {
        Rect near = rect_grow(path_stretch(path, i), 1);
        if (!search->goal->is_placed && rect_overlaps(near, search->goal->rect))
            return false;
        for (int before = 0; before + 2 <= i; before++)
            if (rect_overlaps(near, path_stretch(path, before)) &&
                !(before + 2 == i && path_is_jog(path, before + 1)))
                return false;
    }
    return true;
}

// In a wide window a passage turns only where something calls for it, and now and then in the open.
// The search then follows lines through empty ground instead of filling it.
static bool is_worth_turning(const RouteSearch *search, Point cell, Side heading, Side onward) {
    // Turning straight back would leave no rock between the two stretches.
    if (onward ==
        side_opposite((Side)(mark_of(search, state_of(search, cell, heading)) % SIDE_COUNT)))
        return false;
    if (!search->budget.is_hasty && search->window.w * search->window.h <= WIDE_WINDOW_CELLS)
        return true;
    const Occupancy *occupancy = &search->layout->occupancy;
    Point ahead = point_step(cell, heading);
    Point beside = point_step(cell, onward);
    bool has_passed_corner = !occupancy_at(occupancy, beside) &&
                             occupancy_at(occupancy, point_move(beside, heading, -1));
    return lane_of(cell, onward) % OPEN_TURN_CELLS == 0 || has_passed_corner ||
           occupancy_at(occupancy, ahead) || !rect_has(search->window, ahead) ||
           (search->goal->is_placed && span_has(search->goal_lanes[onward], lane_of(cell, onward)));
}

static void visit(RouteSearch *search, int state) {
    Point cell = cell_of(search, state);
    Side heading = (Side)(state % SIDE_COUNT);
    int cost = mark_of(search, state) / SIDE_COUNT;
    if (is_at_goal(search, cell, heading)) {
        cost += price_door(search->goal, heading, lane_of(cell, heading));
        bool is_too_short = search->route->least > 1 && is_first_cell(search, cell, heading);
        if (cost < search->ceiling && !is_too_short && is_path_sound(search, state)) {
            search->ceiling = search->budget.is_hasty ? 0 : cost;
            search->last = state;
        }
        return;
    }
    bool fits = !search->goal->is_placed && fit_goal(search, cell, heading);
    if (fits && is_path_sound(search, state)) {
        search->ceiling = 0;
        search->last = state;
    } else if (fits && ++search->unsound_paths == MOST_UNSOUND_PATHS) {
        search->ceiling = 0;
    } else {
        enter(search, point_step(cell, heading), heading, cost, heading, 0);
        for (int turn = -1; turn <= 1 && !occupancy_at(&search->layout->occupancy, cell); turn += 2)
            if (is_worth_turning(search, cell, heading, side_turn(heading, turn)))
                enter(search, point_step(cell, side_turn(heading, turn)), side_turn(heading, turn),
                      cost + PRICE_BEND, heading, 0);
    }
}

// Whether any passage from the goal gets to a door of the start.
static bool is_goal_open(const RouteSearch *search) {
    g_autoptr(Grid) lengths = flood_from_end(search->layout, search->route, !search->start,
                                             search->window, search->budget.may_cross);
    Rect start = route_block(search->layout, search->route, search->start)->rect;
    FOR_SIDES (side) {
        Span lanes = route_door_span(search->layout, search->route, search->start, side);
        for (int lane = lanes.first; lane <= lanes.last; lane++)
            if (grid_get(lengths, point_step(rect_wall_cell(start, side, lane), side)) != NONE)
                return true;
    }
    return false;
}

// A search that has gone on for as long as a flood would take makes sure that it can succeed.
static void visit_all(RouteSearch *search) {
    int doubt = FEWEST_VISITS_TO_DOUBT + search->window.w * search->window.h / 8;
    int visits = 0;
    for (HeapEntry next; heap_pop(search->open, &next) && next.priority < search->ceiling;) {
        if (!work_add(search->layout->work, 1) || (++visits == doubt && search->goal->is_placed &&
                                                   search->last == NONE && !is_goal_open(search)))
            return;
        if (next.priority ==
            mark_of(search, next.item) / SIDE_COUNT +
                cost_left(search, cell_of(search, next.item), (Side)(next.item % SIDE_COUNT)))
            visit(search, next.item);
    }
}

static Path best_path(const RouteSearch *search) {
    g_autoptr(GArray) points = trace(search, search->last);
    Path path = path_new(&AT(points, Point, 0), length_of(points));
    for (int i = 0; search->start == 0 && i < path.count; i++)
        path.points[i] = AT(points, Point, path.count - 1 - i);
    return path;
}

static Path run_search(RouteSearch *search) {
    int page_count = search->window.w * search->window.h * SIDE_COUNT / PAGE_STATES + 1;
    g_autofree int **pages = search->mark_pages = g_new0(int *, page_count);
    g_autoptr(GArray) open = search->open = ARRAY_OF(HeapEntry);
    work_add(search->layout->work, 4 + page_count / 64);
    search->last = NONE;
    enter_from_doors(search);
    visit_all(search);
    Path path = search->last == NONE ? (Path){0} : best_path(search);
    for (int i = 0; i < page_count; i++)
        if (pages[i])
            g_free(pages[i]);
    return path;
}

static Path search_route(Layout *layout, const Route *route, Budget budget) {
    Rect a = route_block(layout, route, 0)->rect;
    Rect b = route_block(layout, route, 1)->rect;
    // Starting at the smaller block finds out soonest if a door is shut in.
    int start = a.w + a.h > b.w + b.h;
    RouteSearch search = {.layout = layout,
                          .route = route,
                          .start = start,
                          .goal = route_block(layout, route, !start),
                          .budget = budget,
                          .ceiling = budget.ceiling + PRICE_CELL * route->wanted};
    int spare_cells = (search.ceiling - 2 * PRICE_BEND) / PRICE_CELL - rect_distance(a, b);
    search.window = rect_grow(rect_union(a, b), CLAMP(spare_cells / 2, 0, WIDEST_DETOUR_CELLS));
    search.window = rect_intersection(search.window, rect_grow(layout->occupancy.extent, 2));
    FOR_SIDES (heading)
        search.goal_lanes[heading] = route_door_span(layout, route, !start, side_opposite(heading));
    return run_search(&search);
}

bool dig_route(Layout *layout, Route *route, Budget budget) {
    int ceiling = budget.ceiling;
    Point doors[2] = {0};
    int straight = plan_straight(layout, route, ceiling, doors);
    Path bent =
        straight > PRICE_BEND
            ? search_route(layout, route, (Budget){straight, budget.may_cross, budget.is_hasty})
            : (Path){0};
    if (bent.points) {
        layout_lay(layout, route, bent);
        if (price_route(layout, route) < straight)
            return true;
        g_free(layout_take_up(layout, route).points);
    }
    if (straight < ceiling)
        layout_lay(layout, route, path_new(doors, 2));
    return straight < ceiling;
}

bool dig_to_free_ground(Layout *layout, Route *route, Budget budget) {
    int start = !route_block(layout, route, 0)->is_placed;
    Rect from = route_block(layout, route, start)->rect;
    RouteSearch search = {.layout = layout,
                          .route = route,
                          .start = start,
                          .goal = route_block(layout, route, !start),
                          .ceiling = budget.ceiling,
                          .budget = budget};
    search.window =
        rect_intersection(rect_grow(from, MIN(budget.ceiling / PRICE_CELL, 2 * LIMIT_EXTENT_CELLS)),
                          rect_grow(layout->occupancy.extent, 4));
    search.goal->rect.x = search.goal->rect.y = 0;
    FOR_SIDES (heading)
        search.goal_lanes[heading] = route_door_span(layout, route, !start, side_opposite(heading));
    Path path = run_search(&search);
    if (path.points) {
        layout_place(layout, search.goal);
        layout_lay(layout, route, path);
    }
    return path.points != NULL;
}
