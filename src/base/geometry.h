// Integer geometry in cells: x runs east, y south.
#ifndef ROLLMAP_BASE_GEOMETRY_H
#define ROLLMAP_BASE_GEOMETRY_H

#include <glib.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
    int x, y;
} Point;

// A place that need not be on the grid.
typedef struct {
    double x, y;
} Vec;

static inline Point vec_cell(Vec at) {
    return (Point){(int)floor(at.x), (int)floor(at.y)};
}

// The last bits of a plain sum would tell by how much a players' map was moved.
static inline Vec vec_shift_exactly(Vec at, Point by) {
    return (Vec){round((at.x + by.x) * 1e6) / 1e6, round((at.y + by.y) * 1e6) / 1e6};
}

// Places are kept to a hundredth of a cell, as the map file keeps them.
static inline double to_hundredths(double length) {
    return (double)(long long)(length * 100 + (length < 0 ? -0.5 : 0.5)) / 100;
}

static inline Vec vec_to_hundredths(Vec vec) {
    return (Vec){to_hundredths(vec.x), to_hundredths(vec.y)};
}

typedef struct {
    int w, h;
} Size;

typedef struct {
    int x, y, w, h;
} Rect;

// Whole numbers from `first` to `last`; none if `first` is the greater.
typedef struct {
    int first, last;
} Span;

typedef enum { AXIS_X, AXIS_Y } Axis;

// Clockwise, in the order of a die's faces 1 to 4.
typedef enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_NONE } Side;
enum { SIDE_COUNT = 4 };
extern const char *const SIDE_NAMES[]; // ends in NULL

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes none
#define FOR_SIDES(side) for (Side side = SIDE_NORTH; side <= SIDE_WEST; side++)

// Visits the cells of a rectangle row by row.
#define FOR_CELLS(cell, rect)                                                                      \
    for (Point cell = {(rect).x, (rect).y}; (rect).w > 0 && cell.y < (rect).y + (rect).h;          \
         cell = rect_cell_after(rect, cell))
// NOLINTEND(bugprone-macro-parentheses)

static inline Side side_turn(Side side, int quarters_clockwise) {
    return (Side)(((int)side + quarters_clockwise) & 3);
}

static inline Side side_opposite(Side side) {
    return side_turn(side, 2);
}

static inline bool side_is_east_or_west(Side side) {
    return side == SIDE_EAST || side == SIDE_WEST;
}

static inline Point point_move(Point point, Side side, int cells) {
    return (Point){point.x + cells * ((side == SIDE_EAST) - (side == SIDE_WEST)),
                   point.y + cells * ((side == SIDE_SOUTH) - (side == SIDE_NORTH))};
}

static inline Point point_step(Point point, Side side) {
    return point_move(point, side, 1);
}

static inline Point point_shift(Point point, Point by) {
    return (Point){point.x + by.x, point.y + by.y};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

// The number of steps between two cells.
static inline int point_distance(Point a, Point b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

static inline Rect rect_of_cell(Point cell) {
    return (Rect){cell.x, cell.y, 1, 1};
}

static inline Point rect_cell_after(Rect rect, Point cell) {
    return cell.x + 1 < rect.x + rect.w ? (Point){cell.x + 1, cell.y} : (Point){rect.x, cell.y + 1};
}

// Twice the centre, which is a whole number.
static inline Point rect_double_centre(Rect rect) {
    return (Point){2 * rect.x + rect.w, 2 * rect.y + rect.h};
}

// The steps between two centres, in half cells.
static inline int centres_apart(Rect a, Rect b) {
    return point_distance(rect_double_centre(a), rect_double_centre(b));
}

static inline Rect rect_shift(Rect rect, Point by) {
    return (Rect){rect.x + by.x, rect.y + by.y, rect.w, rect.h};
}

static inline bool rect_is_empty(Rect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline bool rect_has(Rect rect, Point cell) {
    return cell.x >= rect.x && cell.x < rect.x + rect.w && cell.y >= rect.y &&
           cell.y < rect.y + rect.h;
}

static inline bool rect_contains(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline Rect rect_grow(Rect rect, int cells) {
    return (Rect){rect.x - cells, rect.y - cells, rect.w + 2 * cells, rect.h + 2 * cells};
}

static inline Rect rect_move(Rect rect, Side side, int cells) {
    Point corner = point_move((Point){rect.x, rect.y}, side, cells);
    return (Rect){corner.x, corner.y, rect.w, rect.h};
}

static inline Axis axis_across(Axis axis) {
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

// The axis along which one moves towards a side.
static inline Axis side_axis(Side side) {
    return side_is_east_or_west(side) ? AXIS_X : AXIS_Y;
}

// Whether coordinates grow towards a side.
static inline bool side_is_forward(Side side) {
    return side == SIDE_EAST || side == SIDE_SOUTH;
}

static inline int point_on(Point point, Axis axis) {
    return axis == AXIS_X ? point.x : point.y;
}

// The point at `along` on an axis, and at `across` on the other.
static inline Point point_at(Axis axis, int along, int across) {
    return axis == AXIS_X ? (Point){along, across} : (Point){across, along};
}

// These two set one coordinate, and keep the other.
static inline void point_set_on(Point *point, Axis axis, int along) {
    *point = point_at(axis, along, point_on(*point, axis_across(axis)));
}

static inline void rect_set_start(Rect *rect, Axis axis, int start) {
    if (axis == AXIS_X)
        rect->x = start;
    else
        rect->y = start;
}

static inline int rect_start(Rect rect, Axis axis) {
    return axis == AXIS_X ? rect.x : rect.y;
}

static inline int rect_length(Rect rect, Axis axis) {
    return axis == AXIS_X ? rect.w : rect.h;
}

// The coordinate just past the rectangle.
static inline int rect_end(Rect rect, Axis axis) {
    return rect_start(rect, axis) + rect_length(rect, axis);
}

// The cells that lie between two rectangles along an axis; negative where they overlap.
static inline int rect_gap(Rect a, Rect b, Axis axis) {
    int after = rect_start(b, axis) - rect_end(a, axis);
    int before = rect_start(a, axis) - rect_end(b, axis);
    return MAX(after, before);
}

// The cells that one must cross to get from one rectangle to the other.
static inline int rect_distance(Rect a, Rect b) {
    int x = rect_gap(a, b, AXIS_X);
    int y = rect_gap(a, b, AXIS_Y);
    return MAX(x, 0) + MAX(y, 0) + (x >= 0 && y >= 0);
}

// The rectangle's own cell in the wall on one side, at a coordinate along that wall.
static inline Point rect_wall_cell(Rect rect, Side side, int lane) {
    Axis axis = side_axis(side);
    return point_at(axis, side_is_forward(side) ? rect_end(rect, axis) - 1 : rect_start(rect, axis),
                    lane);
}

static inline bool span_has(Span span, int value) {
    return value >= span.first && value <= span.last;
}

static inline Span span_intersection(Span a, Span b) {
    return (Span){MAX(a.first, b.first), MIN(a.last, b.last)};
}

// An empty rectangle adds nothing to a union.
static inline Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    int x = MIN(a.x, b.x);
    int y = MIN(a.y, b.y);
    return (Rect){x, y, MAX(a.x + a.w, b.x + b.w) - x, MAX(a.y + a.h, b.y + b.h) - y};
}

static inline Rect rect_intersection(Rect a, Rect b) {
    int x = MAX(a.x, b.x);
    int y = MAX(a.y, b.y);
    return (Rect){x, y, MIN(a.x + a.w, b.x + b.w) - x, MIN(a.y + a.h, b.y + b.h) - y};
}
// The row or column of a rectangle's own cells along one side.
Rect rect_edge(Rect rect, Side side);
// The cells from `a` to `b`, both included.
Rect rect_between(Point a, Point b);
// The side on which `to` lies, seen from its neighbour `from`.
Side side_towards(Point from, Point to);

#endif
