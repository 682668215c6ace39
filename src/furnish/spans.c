// A corridor is cut into slices across its length. A span takes some of the longest run of slices
// that are alike, and free of doors and of other things.
#include "furnish/spans.h"

#include "furnish/gulf.h"

enum { BROADEST = 3, SHORTEST = 2, LONGEST_GULF = 9, LONGEST_SLOPE = 5, LONGEST_COLLAPSE = 4 };

bool room_is_narrow(const Room *room) {
    FOR_CELLS (cell, room->bounds)
        if (grid_is_all(room->site->owners, (Rect){cell.x, cell.y, BROADEST + 1, BROADEST + 1},
                        room->space))
            return false;
    return true;
}

// The room's cells in one row or column, if they are few, free and together; or else none.
static Rect free_slice(const Room *room, Rect lane) {
    Rect slice = {0};
    FOR_CELLS (cell, lane)
        if (grid_get(room->site->owners, cell) == room->space)
            slice = rect_union(slice, rect_of_cell(cell));
    return slice.w * slice.h <= BROADEST && site_is_free(room->site, slice, room->space)
               ? slice
               : (Rect){0};
}

// Of two that are as long, the later.
static Rect longest_stretch(const Room *room, Side heading) {
    Axis axis = side_axis(heading);
    Rect first_lane = rect_edge(room->bounds, side_opposite(heading));
    Rect best = {0};
    Rect stretch = {0};
    Rect last = {0};
    for (int i = 0; i < rect_length(room->bounds, axis); i++) {
        Rect slice = free_slice(room, rect_move(first_lane, heading, i));
        bool goes_on = !rect_is_empty(last) && rect_equal(rect_move(last, heading, 1), slice);
        stretch = goes_on ? rect_union(stretch, slice) : slice;
        best = rect_length(stretch, axis) >= rect_length(best, axis) ? stretch : best;
        last = slice;
    }
    return best;
}

// `length` slices, after the first `skipped`.
static Rect part_of(Rect stretch, Side heading, int skipped, int length) {
    Rect first = rect_move(rect_edge(stretch, side_opposite(heading)), heading, skipped);
    return rect_union(first, rect_move(first, heading, length - 1));
}

// The catwalk takes the middle lane.
static void put_crossing(Room *room, Rect cells, Side heading, bool secret) {
    Side across = side_turn(heading, 1);
    int breadth = rect_length(cells, side_axis(across));
    for (int lane = 0; lane < breadth; lane++)
        put_break(room, lane == breadth / 2 ? SYMBOL_GANTRY : SYMBOL_GULF,
                  part_of(cells, across, lane, 1), heading, secret);
}

void place_span(Room *room, Furnishing furnishing) {
    Side heading = side_opposite(room->entered_by);
    Rect stretch = longest_stretch(room, heading);
    if (rect_length(stretch, side_axis(heading)) < SHORTEST) {
        heading = side_turn(heading, 1);
        stretch = longest_stretch(room, heading);
    }
    int free = rect_length(stretch, side_axis(heading));
    if (free < SHORTEST)
        return;
    Symbol kind = furnishing.symbol;
    if (kind == SYMBOL_GULF) {
        int length = CLAMP(3 * free / 5, SHORTEST, LONGEST_GULF);
        put_crossing(room, part_of(stretch, heading, MIN(free - length, 1), length), heading,
                     furnishing.secret);
    } else if (kind == SYMBOL_COLLAPSE) {
        int length = CLAMP(free - SHORTEST, SHORTEST, LONGEST_COLLAPSE);
        put_break(room, kind, part_of(stretch, heading, free - length, length),
                  side_opposite(heading), furnishing.secret);
    } else {
        // A rise is a slope as seen from its foot, so that a legend needs only one of them.
        int length = CLAMP(free - SHORTEST, SHORTEST, LONGEST_SLOPE);
        put_break(room, SYMBOL_SLOPE, part_of(stretch, heading, (free - length + 1) / 2, length),
                  kind == SYMBOL_RISE ? side_opposite(heading) : heading, furnishing.secret);
    }
}
