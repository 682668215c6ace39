#include "base/geometry.h"

const char *const SIDE_NAMES[] = {"north", "east", "south", "west", NULL};

Rect rect_edge(Rect rect, Side side) {
    if (side_is_east_or_west(side))
        return (Rect){side == SIDE_EAST ? rect.x + rect.w - 1 : rect.x, rect.y, 1, rect.h};
    return (Rect){rect.x, side == SIDE_SOUTH ? rect.y + rect.h - 1 : rect.y, rect.w, 1};
}

Rect rect_between(Point a, Point b) {
    return rect_union(rect_of_cell(a), rect_of_cell(b));
}

Side side_towards(Point from, Point to) {
    if (from.x != to.x)
        return to.x > from.x ? SIDE_EAST : SIDE_WEST;
    return to.y > from.y ? SIDE_SOUTH : SIDE_NORTH;
}
