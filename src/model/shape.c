#include "model/shape.h"

#include "base/grid.h"
#include "dice/random.h"

#include <glib.h>

enum { SMALL_CURVE_CELLS = 9 };

const char *const SHAPE_NAMES[] = {
    [SHAPE_RECT] = "rect",
    [SHAPE_ROUND] = "round",
    [SHAPE_OCTAGON] = "octagon",
    [SHAPE_HEXAGON] = "hexagon",
    [SHAPE_HALF_ROUND] = "half-round",
    [SHAPE_TRIANGLE] = "triangle",
    [SHAPE_L] = "l",
    [SHAPE_CROSS] = "cross",
    [SHAPE_CAVE] = "cave",
    NULL,
};

int shape_least_side(Shape shape) {
    return shape == SHAPE_RECT ? 1 : shape == SHAPE_L ? 2 : 3;
}

bool shape_is_square_cut(Shape shape) {
    return shape == SHAPE_RECT || shape == SHAPE_L || shape == SHAPE_CROSS;
}

bool shape_points_somewhere(Shape shape) {
    return shape == SHAPE_HEXAGON || shape == SHAPE_HALF_ROUND || shape == SHAPE_TRIANGLE ||
           shape == SHAPE_L;
}

int octagon_cut(Size size) {
    return MAX((2 * MIN(size.w, size.h) + 1) / 7, 1);
}

static int side_length(Size size, Side side) {
    return side_is_east_or_west(side) ? size.h : size.w;
}

// The cells between a cell and one side of the box.
static int cells_to(Size size, Point cell, Side side) {
    Axis axis = side_axis(side);
    int length = axis == AXIS_X ? size.w : size.h;
    return side_is_forward(side) ? length - 1 - point_on(cell, axis) : point_on(cell, axis);
}

static bool is_in_notch(const Figure *figure, Point cell, Side side) {
    return cells_to(figure->size, cell, side) < side_length(figure->size, side_turn(side, 1)) / 2;
}

static int cave_cut(int length) {
    return length <= SMALL_CURVE_CELLS ? (length - 1) / 2 : (length + 4) / 3;
}

// Each corner loses a triangle of its own size, which stays clear of the doors.
static bool cave_has(const Figure *figure, Point cell) {
    FOR_SIDES (side) {
        Side next = side_turn(side, 1);
        uint64_t hash = hash_mix(figure->variety + side);
        int along = cave_cut(side_length(figure->size, side)) - (int)(hash % 5 / 2);
        int down = cave_cut(side_length(figure->size, next)) - (int)(hash / 5 % 5 / 2);
        if ((2 * cells_to(figure->size, cell, next) + 1) * down +
                    (2 * cells_to(figure->size, cell, side) + 1) * along <
                2 * along * down + 1 &&
            along > 0 && down > 0)
            return false;
    }
    return true;
}

static bool corridor_turns(Corridor corridor) {
    return corridor.arms & (ARM_LEFT | ARM_RIGHT);
}

Size corridor_size(Corridor corridor, int cells) {
    int sides = ((corridor.arms & ARM_LEFT) != 0) + ((corridor.arms & ARM_RIGHT) != 0);
    int end = sides ? corridor.breadth + (corridor.arms & ARM_AHEAD ? ARM_CELLS : 0) : 0;
    return (Size){corridor.breadth + sides * ARM_CELLS, cells + end};
}

// Where a corridor's trunk starts, from its left, and where its arms do, from its back.
static Point corridor_crossing(const Figure *figure) {
    Corridor corridor = figure->corridor;
    int length = side_length(figure->size, side_turn(figure->facing, 1));
    return (Point){corridor.arms & ARM_LEFT ? ARM_CELLS : 0,
                   length - corridor.breadth - (corridor.arms & ARM_AHEAD ? ARM_CELLS : 0)};
}

static bool corridor_has(const Figure *figure, Point cell) {
    Point crossing = corridor_crossing(figure);
    Span within = {0, figure->corridor.breadth - 1};
    return !corridor_turns(figure->corridor) ||
           span_has(within,
                    cells_to(figure->size, cell, side_turn(figure->facing, -1)) - crossing.x) ||
           span_has(within,
                    cells_to(figure->size, cell, side_opposite(figure->facing)) - crossing.y);
}

bool figure_has(const Figure *figure, Point cell) {
    Size size = figure->size;
    if (figure->is_junction)
        return cell.x == size.w / 2 && cell.y == size.h / 2;
    if (figure->corridor.breadth)
        return corridor_has(figure, cell);
    // The cell's centre in half cells: from the figure's axis, its back and its middle.
    gint64 w = side_length(size, figure->facing);
    gint64 h = side_length(size, side_turn(figure->facing, 1));
    gint64 aside = ABS(2 * cells_to(size, cell, side_turn(figure->facing, 1)) + 1 - w);
    gint64 ahead = 2 * cells_to(size, cell, side_opposite(figure->facing)) + 1;
    gint64 off_middle = ABS(ahead - h);
    switch (figure->shape) {
    case SHAPE_ROUND:
        return aside <= 1 || off_middle <= 1 ||
               aside * aside * h * h + off_middle * off_middle * w * w <= w * w * h * h;
    case SHAPE_OCTAGON:
        return w - aside + h - off_middle >= 2 * (gint64)octagon_cut(size);
    case SHAPE_HEXAGON:
        return aside <= 1 || 2 * w * off_middle + h * aside <= 2 * w * h;
    case SHAPE_HALF_ROUND:
        return aside <= 1 || ahead == 1 ||
               4 * aside * aside * h * h + ahead * ahead * w * w <= 4 * w * w * h * h;
    case SHAPE_TRIANGLE:
        return aside <= 1 || ahead == 1 || 2 * h * aside + w * ahead <= 2 * w * h;
    case SHAPE_L:
        return !is_in_notch(figure, cell, figure->facing) ||
               !is_in_notch(figure, cell, side_turn(figure->facing, 1));
    case SHAPE_CROSS:
        return aside < w - 2 * ((w + 1) / 4) || off_middle < h - 2 * ((h + 1) / 4);
    case SHAPE_CAVE:
        return cave_has(figure, cell);
    default:
        return true;
    }
}

static bool is_floor(const Figure *figure, Point cell) {
    return rect_has((Rect){0, 0, figure->size.w, figure->size.h}, cell) && figure_has(figure, cell);
}

bool figure_has_whole(const Figure *figure, Point cell) {
    FOR_SIDES (side)
        if (!shape_is_square_cut(figure->shape) && !is_floor(figure, point_step(cell, side)) &&
            !is_floor(figure, point_step(cell, side_turn(side, 1))))
            return false;
    return is_floor(figure, cell);
}

static Span inset_span(int length, int inset) {
    inset = MIN(inset, (length - 1) / 2);
    return (Span){inset, length - 1 - inset};
}

// The cells from `near` to `far` away from one end of a side.
static Span span_from(Side end, int length, int near, int far) {
    return side_is_forward(end) ? (Span){length - 1 - far, length - 1 - near} : (Span){near, far};
}

static Span pointed_door_span(const Figure *figure, Side side) {
    int length = side_length(figure->size, side);
    if (side == figure->facing)
        return inset_span(length, length);
    if (side == side_opposite(figure->facing))
        return inset_span(length, 1 + length / 8);
    return span_from(side_opposite(figure->facing), length, length / 4, length / 4);
}

static Span corridor_door_span(const Figure *figure, Side side) {
    int length = side_length(figure->size, side);
    Point crossing = corridor_crossing(figure);
    int half = figure->corridor.breadth / 2;
    Side left = side_turn(figure->facing, -1);
    if (side_axis(side) == side_axis(figure->facing))
        return span_from(left, length, crossing.x + half, crossing.x + half);
    if (figure->corridor.arms & (side == left ? ARM_LEFT : ARM_RIGHT))
        return span_from(side_opposite(figure->facing), length, crossing.y + half,
                         crossing.y + half);
    return inset_span(length, 1);
}

Span figure_door_span(const Figure *figure, Side side) {
    int length = side_length(figure->size, side);
    if (figure->is_junction)
        return inset_span(length, length);
    if (figure->corridor.breadth)
        return corridor_door_span(figure, side);
    Side notched = side_turn(figure->facing, 1);
    switch (figure->shape) {
    case SHAPE_ROUND:
    case SHAPE_CAVE:
        return inset_span(length,
                          length <= SMALL_CURVE_CELLS ? (2 * length) / 5 : (length + 2) / 4);
    case SHAPE_OCTAGON:
        return inset_span(length, octagon_cut(figure->size));
    case SHAPE_HEXAGON:
        return inset_span(length,
                          side_axis(side) == side_axis(figure->facing) ? length : (length + 3) / 4);
    case SHAPE_HALF_ROUND:
    case SHAPE_TRIANGLE:
        return pointed_door_span(figure, side);
    case SHAPE_L:
        if (side != figure->facing && side != notched)
            return inset_span(length, 0);
        return span_from(side == notched ? figure->facing : notched, length, length / 2,
                         length - 1);
    case SHAPE_CROSS:
        return inset_span(length, (length + 1) / 4);
    default:
        return inset_span(length, 0);
    }
}

void figure_collect_cells(const Figure *figure, Point corner, GArray *rects) {
    g_autoptr(Grid) floor = grid_new((Rect){corner.x, corner.y, figure->size.w, figure->size.h});
    FOR_CELLS (cell, floor->bounds)
        if (figure_has(figure, (Point){cell.x - corner.x, cell.y - corner.y}))
            grid_set(floor, cell, 0);
    grid_collect_rects(floor, 0, rects);
}
