#include "place/shared/layout.h"

// Doors in one wall have rock between them.
enum { DOOR_PITCH = 2 };

Layout *layout_new(Work *work) {
    Layout *layout = g_new(Layout, 1);
    *layout = (Layout){.blocks = ARRAY_OF(Block), .routes = ARRAY_OF(Route), .work = work};
    return layout;
}

Layout *layout_copy(const Layout *layout) {
    Layout *copy = layout_new(layout->work);
    layout_append(copy, layout, (Point){0, 0});
    return copy;
}

void layout_free(Layout *layout) {
    if (!layout)
        return;
    FOR_EACH (Block, block, layout->blocks)
        g_array_unref(block->routes);
    FOR_EACH (Route, route, layout->routes)
        g_free(route->path.points);
    g_array_unref(layout->blocks);
    g_array_unref(layout->routes);
    occupancy_clear(&layout->occupancy);
    g_free(layout);
}

int layout_add_block(Layout *layout, Block block) {
    block.routes = ARRAY_OF(int);
    if (block.is_placed)
        layout_place(layout, &block);
    g_array_append_val(layout->blocks, block);
    return block_count(layout) - 1;
}

int layout_add_route(Layout *layout, Route route) {
    for (int end = 0; end < 2; end++)
        append_int(route_block(layout, &route, end)->routes, route_count(layout));
    if (route.path.points)
        layout_lay(layout, &route, route.path);
    g_array_append_val(layout->routes, route);
    return route_count(layout) - 1;
}

void layout_append(Layout *layout, const Layout *other, Point shift) {
    int first_block = block_count(layout);
    FOR_EACH (const Block, original, other->blocks) {
        Block block = *original;
        block.rect = rect_shift(block.rect, shift);
        layout_add_block(layout, block);
    }
    FOR_EACH (const Route, original, other->routes) {
        Route route = *original;
        route.path.points = g_memdup2(route.path.points, sizeof(Point) * route.path.count);
        for (int i = 0; i < route.path.count; i++)
            route.path.points[i] =
                (Point){route.path.points[i].x + shift.x, route.path.points[i].y + shift.y};
        for (int end = 0; end < 2; end++)
            route.ends[end].block += first_block;
        layout_add_route(layout, route);
    }
}

// A narrow passage keeps its side doors off its two ends, where they would shut the way on.
static Span door_span_of(const Block *block, Side side) {
    Span span = figure_door_span(&block->figure, side);
    bool is_narrow = block->is_corridor && rect_length(block->rect, side_axis(side)) == 1;
    int length = rect_length(block->rect, axis_across(side_axis(side)));
    return is_narrow && length >= 3 ? span_intersection(span, (Span){1, length - 2}) : span;
}

void block_resize(Block *block, Size size) {
    block->rect.w = size.w;
    block->rect.h = size.h;
    block->figure.size = size;
    FOR_SIDES (side)
        if (block->role != BLOCK_NEST && block->role != BLOCK_STEM)
            block->doors[side] = door_span_of(block, side);
}

static void turn_hints(Layout *layout, int block, int quarters) {
    Block *turned = block_at(layout, block);
    FOR_EACH (const int, index, turned->routes) {
        RouteEnd *end =
            &route_at(layout, *index)->ends[route_end_at(route_at(layout, *index), block)];
        end->side = end->side == SIDE_NONE ? SIDE_NONE : side_turn(end->side, quarters);
    }
    turned->reserved_walls =
        (turned->reserved_walls << quarters | turned->reserved_walls >> (SIDE_COUNT - quarters)) &
        15;
}

// Turns a box's doors a quarter clockwise. `height` is the one that the box has before the turn.
static void turn_doors(Block *box, int height) {
    Span east = box->doors[SIDE_EAST];
    Span west = box->doors[SIDE_WEST];
    box->doors[SIDE_EAST] = box->doors[SIDE_NORTH];
    box->doors[SIDE_WEST] = box->doors[SIDE_SOUTH];
    box->doors[SIDE_SOUTH] = (Span){height - 1 - east.last, height - 1 - east.first};
    box->doors[SIDE_NORTH] = (Span){height - 1 - west.last, height - 1 - west.first};
}

void layout_turn_block(Layout *layout, int block, Side facing) {
    Block *turned = block_at(layout, block);
    int quarters = ((int)facing - (int)turned->figure.facing) & 3;
    turn_hints(layout, block, quarters);
    for (int i = 0; turned->role == BLOCK_NEST && i < quarters; i++)
        turn_doors(turned, i % 2 ? turned->figure.size.w : turned->figure.size.h);
    turned->figure.facing = facing;
    Size size = turned->figure.size;
    block_resize(turned, quarters % 2 ? (Size){size.h, size.w} : size);
}

Span block_safe_doors(const Block *block, Side side) {
    Span span = block->doors[side];
    int length = rect_length(block->rect, axis_across(side_axis(side)));
    return span_intersection(span, side_is_forward(side_turn(side, 1)) ? (Span){0, length - 2}
                                                                       : (Span){1, length - 1});
}

// Narrows a span to its place among the wall's ordered doors, and leaves room for those not dug.
static Span keep_order(const Layout *layout, RouteEnd own, Span span) {
    Span kept = span;
    Span roomy = span;
    FOR_EACH (const int, index, block_at(layout, own.block)->routes) {
        const Route *other = route_at(layout, *index);
        int end = route_end_at(other, own.block);
        int ahead = other->ends[end].order - own.order;
        if (other->ends[end].side != own.side || !other->ends[end].order || ahead == 0)
            continue;
        if (!other->path.points) {
            if (ahead > 0) {
                span.last -= DOOR_PITCH;
                roomy.last -= other->ends[end].frontage;
            } else {
                span.first += DOOR_PITCH;
                roomy.first += other->ends[end].frontage;
            }
            continue;
        }
        int lane = point_on(path_door(other->path, end), axis_across(side_axis(own.side)));
        if (ahead > 0)
            kept.last = MIN(kept.last, lane - DOOR_PITCH * ahead);
        else
            kept.first = MAX(kept.first, lane - DOOR_PITCH * ahead);
    }
    span = span_intersection(span, kept);
    roomy = span_intersection(span, roomy);
    return roomy.first <= roomy.last ? roomy : span;
}

Span route_door_span(const Layout *layout, const Route *route, int end, Side side) {
    RouteEnd own = route->ends[end];
    const Block *block = block_at(layout, own.block);
    if (own.side == SIDE_NONE ? block->reserved_walls >> side & 1 : own.side != side)
        return (Span){1, 0};
    int start = rect_start(block->rect, axis_across(side_axis(side)));
    Span span = {start + block->doors[side].first, start + block->doors[side].last};
    if (own.order)
        return keep_order(layout, own, span);
    // A wide way keeps a cell of wall on each side, unless the room needs its corners for other
    // doors.
    int length = rect_length(block->rect, axis_across(side_axis(side)));
    int inset = MIN(route->width / 2 + 1, (length - 1) / 2);
    Span inner = span_intersection(span, (Span){start + inset, start + length - 1 - inset});
    return route->width > 1 && !block->is_corridor && length_of(block->routes) <= SIDE_COUNT &&
                   inner.first <= inner.last
               ? inner
               : span;
}

void layout_place(Layout *layout, Block *block) {
    block->is_placed = true;
    occupancy_mark_room(&layout->occupancy, block->rect, 1);
}

void layout_lift(Layout *layout, Block *block) {
    block->is_placed = false;
    occupancy_mark_room(&layout->occupancy, block->rect, -1);
}

static void mark_path(Layout *layout, Path path, int count) {
    for (int i = 0; i + 1 < path.count; i++)
        if (!rect_is_empty(path_stretch(path, i)))
            occupancy_mark_passage(&layout->occupancy, path_stretch(path, i), path_axis(path, i),
                                   count);
}

void layout_lay(Layout *layout, Route *route, Path path) {
    route->path = path;
    mark_path(layout, path, 1);
}

Path layout_take_up(Layout *layout, Route *route) {
    Path path = route->path;
    mark_path(layout, path, -1);
    route->path = (Path){0};
    return path;
}

void layout_survey(Layout *layout) {
    occupancy_clear(&layout->occupancy);
    // Marking nothing on all of it sizes the occupancy grid in one go.
    occupancy_mark_room(&layout->occupancy, layout_bounds(layout), 0);
    FOR_EACH (Block, block, layout->blocks)
        if (block->is_placed)
            layout_place(layout, block);
    FOR_EACH (const Route, route, layout->routes)
        mark_path(layout, route->path, 1);
}

void layout_drop_halos(Layout *layout) {
    FOR_EACH (Block, block, layout->blocks)
        block->halo = 0;
}

Route *layout_stem(const Layout *layout) {
    bool has_stem =
        route_count(layout) > 0 && route_block(layout, route_at(layout, 0), 1)->role == BLOCK_STEM;
    return has_stem ? route_at(layout, 0) : NULL;
}

Rect layout_bounds(const Layout *layout) {
    Rect bounds = {0};
    FOR_EACH (const Block, block, layout->blocks)
        if (block->is_placed && block->role != BLOCK_STEM)
            bounds = rect_union(bounds, block->rect);
    FOR_EACH (const Route, route, layout->routes)
        for (int i = 1; i + 1 < route->path.count; i++)
            bounds = rect_union(bounds, rect_of_cell(route->path.points[i]));
    return bounds;
}

bool layout_is_unhinted(const Layout *layout) {
    FOR_EACH (const Route, route, layout->routes)
        for (int end = 0; end < 2; end++)
            if (route->ends[end].side != SIDE_NONE ||
                route_block(layout, route, end)->figure.corridor.breadth ||
                route_block(layout, route, end)->role == BLOCK_NEST)
                return false;
    return true;
}

// A reflection, as the sides that north and east become.
typedef struct {
    Side north, east;
} Reflection;

static Point reflect_point(Reflection reflection, Point point) {
    return point_move(point_move((Point){0, 0}, reflection.east, point.x), reflection.north,
                      -point.y);
}

static Side reflect_side(Reflection reflection, Side side) {
    return side_turn(reflection.north, -(int)side);
}

static void reflect(Layout *layout, Reflection reflection) {
    FOR_EACH (Block, block, layout->blocks) {
        Rect old = block->rect;
        block->rect =
            rect_between(reflect_point(reflection, (Point){old.x, old.y}),
                         reflect_point(reflection, (Point){old.x + old.w - 1, old.y + old.h - 1}));
        block->figure.facing = reflect_side(
            reflection, side_turn(block->figure.facing, block->figure.shape == SHAPE_L));
        block_resize(block, (Size){block->rect.w, block->rect.h});
    }
    FOR_EACH (Route, route, layout->routes)
        for (int i = 0; i < route->path.count; i++)
            route->path.points[i] = reflect_point(reflection, route->path.points[i]);
}

void layout_mirror(Layout *layout, Axis axis) {
    reflect(layout, axis == AXIS_X ? (Reflection){SIDE_NORTH, SIDE_WEST}
                                   : (Reflection){SIDE_SOUTH, SIDE_EAST});
    layout_survey(layout);
}

void layout_transpose(Layout *layout) {
    reflect(layout, (Reflection){SIDE_WEST, SIDE_SOUTH});
    layout_survey(layout);
}

bool layout_may_rotate(const Layout *layout) {
    FOR_EACH (const Block, block, layout->blocks)
        if (block->is_exact && block->rect.w != block->rect.h && !block->figure.corridor.breadth)
            return false;
    FOR_EACH (const Route, route, layout->routes)
        for (int end = 0; end < 2; end++)
            if (route->ends[end].order ||
                (route->ends[end].side != SIDE_NONE &&
                 !route_block(layout, route, end)->figure.corridor.breadth))
                return false;
    return true;
}

void layout_rotate(Layout *layout, int quarters) {
    for (int i = 0; i < quarters; i++) {
        reflect(layout, (Reflection){SIDE_WEST, SIDE_SOUTH});
        reflect(layout, (Reflection){SIDE_NORTH, SIDE_WEST});
    }
    for (int i = 0; i < block_count(layout); i++)
        turn_hints(layout, i, quarters);
    layout_survey(layout);
}

Path path_new(const Point *points, int count) {
    Path path = {.points = g_new(Point, count)};
    for (int i = 0; i < count; i++) {
        for (; path.count >= 2; path.count--) {
            Point a = path.points[path.count - 2];
            Point b = path.points[path.count - 1];
            if ((a.x != b.x || b.x != points[i].x) && (a.y != b.y || b.y != points[i].y))
                break;
        }
        path.points[path.count++] = points[i];
    }
    return path;
}

Point path_door(Path path, int end) {
    return path.points[end ? path.count - 1 : 0];
}

Side path_side(Path path, int end) {
    return side_towards(path_door(path, end), path.points[end ? path.count - 2 : 1]);
}

Rect path_stretch(Path path, int index) {
    Point from = path.points[index];
    Point to = path.points[index + 1];
    Side heading = side_towards(from, to);
    if (path.count == 2 && point_distance(from, to) == 1)
        return (Rect){MAX(from.x, to.x), MAX(from.y, to.y), from.x == to.x, from.y == to.y};
    return rect_between(point_move(from, heading, index == 0),
                        point_move(to, heading, -(index + 2 == path.count)));
}

Axis path_axis(Path path, int index) {
    return path.points[index].y == path.points[index + 1].y ? AXIS_X : AXIS_Y;
}

int path_length(Path path) {
    int length = -1;
    for (int i = 0; i + 1 < path.count; i++)
        length += point_distance(path.points[i], path.points[i + 1]);
    return length;
}

bool path_is_jog(Path path, int index) {
    return index > 0 && index + 2 < path.count &&
           side_towards(path.points[index - 1], path.points[index]) ==
               side_towards(path.points[index + 1], path.points[index + 2]);
}
