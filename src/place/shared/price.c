#include "place/shared/price.h"

enum {
    PRICE_OFF_CENTRE = 9,
    PRICE_CORNER_DOOR = 16,
    PRICE_TOO_SHORT = 9,
    PRICE_TIGHT_CELL = 40,
    SPACIOUS_SHARE = 5, // all other prices are so much higher where the rooms are great
    SHORT_WALL_CELLS = 9
};

int price_door(const Block *block, Side side, int lane) {
    Axis along = axis_across(side_axis(side));
    int length = rect_length(block->rect, along);
    int offset = lane - rect_start(block->rect, along);
    int off_centre = ABS(2 * offset + 1 - length) / 2;
    int corner = length >= 3 && (offset == 0 || offset == length - 1) ? PRICE_CORNER_DOOR : 0;
    if (block->is_corridor)
        return corner;
    if (!shape_is_square_cut(block->figure.shape))
        return 3 * PRICE_OFF_CENTRE * off_centre;
    return (length > SHORT_WALL_CELLS ? 3 : PRICE_OFF_CENTRE) * off_centre + corner;
}

int price_length(const Route *route, int cells) {
    if (cells < route->wanted)
        return PRICE_TOO_SHORT * (route->wanted - cells + 2 * MAX(2 - cells, 0));
    return PRICE_CELL * (cells - route->wanted + MAX(cells - LONG_PASSAGE_CELLS, 0) +
                         2 * MAX(cells - 2 * LONG_PASSAGE_CELLS, 0));
}

int page_length_for(int breadth) {
    return breadth * 4 / 3;
}

int price_page(Rect bounds) {
    int excess = MAX(bounds.w, bounds.h) - page_length_for(MIN(bounds.w, bounds.h));
    return PRICE_PAGE_SIDE * (bounds.w + bounds.h) + PRICE_PAGE_STRETCH * MAX(excess, 0);
}

// The cells at which a path meets another, over or under it.
static int count_meetings(const Layout *layout, Path path) {
    int count = 0;
    for (int i = 0; i + 1 < path.count; i++) {
        Side heading = side_towards(path.points[i], path.points[i + 1]);
        Axis across = axis_across(side_axis(heading));
        for (int step = point_distance(path.points[i], path.points[i + 1]) - 1; step > 0; step--)
            count += occupancy_runs(&layout->occupancy, point_move(path.points[i], heading, step),
                                    across);
    }
    return count;
}

bool route_crosses(const Layout *layout, const Route *route) {
    return count_meetings(layout, route->path) > 0;
}

// The cells beside a wide route that lie too near something else to be dug.
static int count_tight_cells(const Layout *layout, const Route *route) {
    int reach = route->width / 2;
    int count = 0;
    for (int i = 0; reach > 0 && i + 1 < route->path.count; i++) {
        Point from = route->path.points[i];
        Side heading = side_towards(from, route->path.points[i + 1]);
        for (int step = point_distance(from, route->path.points[i + 1]) - 2; step >= 2; step--) {
            int tight = 0;
            for (int turn = -1; turn <= 1; turn += 2) {
                Point beside =
                    point_move(point_move(from, heading, step), side_turn(heading, turn), reach);
                tight +=
                    (occupancy_at(&layout->occupancy, beside) & OCCUPANCY_CROWD) > (reach == 1);
            }
            // An even width needs only one side.
            count += route->width % 2 ? tight > 0 : tight == 2;
        }
    }
    return count;
}

int price_route(const Layout *layout, const Route *route) {
    Path path = route->path;
    int price = price_length(route, path_length(path)) + PRICE_BEND * (path.count - 2) +
                PRICE_UNDERPASS * count_meetings(layout, path);
    for (int end = 0; end < 2; end++) {
        Side side = path_side(path, end);
        price += price_door(route_block(layout, route, end), side,
                            point_on(path_door(path, end), axis_across(side_axis(side))));
    }
    return price;
}

Rect entrance_view(Rect entrance, Side inward, Rect bounds) {
    Side outward = side_opposite(inward);
    Point cell = {entrance.x, entrance.y};
    Point edge = rect_wall_cell(rect_grow(rect_union(bounds, entrance), 2), outward,
                                point_on(cell, axis_across(side_axis(outward))));
    return rect_between(point_move(cell, outward, 2), edge);
}

gint64 price_layout(const Layout *layout) {
    Rect bounds = layout_bounds(layout);
    gint64 price = price_page(bounds);
    FOR_EACH (const Route, route, layout->routes) {
        if (route->width > 1)
            price += PRICE_TIGHT_CELL * count_tight_cells(layout, route) +
                     PRICE_BEND * (route->path.count - 2);
        price += price_route(layout, route) +
                 PRICE_BEND * MAX(path_length(route->path) - neat_length(route), 0);
        const Block *last = route_block(layout, route, 1);
        if (last->role == BLOCK_ENTRANCE &&
            !occupancy_is_clear(&layout->occupancy,
                                entrance_view(last->rect, path_side(route->path, 1), bounds)))
            price += (gint64)PRICE_HIDDEN_ENTRANCE * (route->is_spaced ? SPACIOUS_SHARE : 1);
    }
    return price;
}

int count_underpasses(const Layout *layout) {
    int meetings = 0;
    FOR_EACH (const Route, route, layout->routes)
        meetings += count_meetings(layout, route->path);
    return meetings / 2;
}

int count_layout_flaws(const Layout *layout) {
    enum { SPRAWLING_CELLS = 28, UNDERPASSES_AS_BAD = 2 };
    int flaws = count_underpasses(layout);
    FOR_EACH (const Route, route, layout->routes)
        if (route->is_spaced && path_length(route->path) > SPRAWLING_CELLS)
            flaws += UNDERPASSES_AS_BAD;
    return flaws;
}

bool is_past_untangling(const Layout *layout, int underpasses) {
    return underpasses > 24 + route_count(layout) / 40;
}
