#include "base/grid.h"
#include "model/shape.h"

#include <criterion/criterion.h>

static void check_figure(const Figure *figure) {
    Rect box = {0, 0, figure->size.w, figure->size.h};
    g_autoptr(Grid) floor = grid_new(box);
    Rect bounds = {0};
    Point last = {0};
    int cells = 0;
    FOR_CELLS (cell, box) {
        if (!figure_has(figure, cell))
            continue;
        grid_set(floor, last = cell, 0);
        bounds = rect_union(bounds, rect_of_cell(cell));
        cells++;
    }
    bool ok = rect_equal(bounds, box) && grid_flood(floor, last, 1) == cells;
    FOR_SIDES (side) {
        Span span = figure_door_span(figure, side);
        ok &= span.first <= span.last;
        for (int lane = span.first; lane <= span.last; lane++) {
            Point cell = rect_wall_cell(box, side, lane);
            while (rect_has(box, cell) && !figure_has(figure, cell))
                cell = point_move(cell, side, -1);
            ok &= rect_has(box, cell);
        }
    }
    if (!ok)
        cr_assert_fail("%s of %dx%d facing %s", SHAPE_NAMES[figure->shape], box.w, box.h,
                       SIDE_NAMES[figure->facing]);
}

Test(shape, each_is_whole_fills_its_box_and_has_floor_behind_its_doors) {
    for (Shape shape = SHAPE_RECT; shape <= SHAPE_CAVE; shape++) {
        Rect sizes = {shape_least_side(shape), shape_least_side(shape), 14, 14};
        FOR_CELLS (size, sizes)
            FOR_SIDES (facing)
                check_figure(&(Figure){.shape = shape,
                                       .size = {size.x, size.y},
                                       .facing = facing,
                                       .variety = (uint64_t)(size.x * 31 + size.y) + facing});
    }
}
