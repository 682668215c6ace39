#include "place/shared/flood.h"

enum { CELLS_PER_STEP = 4 };

typedef struct {
    const Occupancy *occupancy;
    Rect target; // the block at the route's other end
    bool may_cross;
    Grid *lengths;
    GArray *queue; // of Point: cells of open ground, where a passage may turn
} Flood;

// Runs straight on from a cell, under any passages in the way, until it is in open ground.
static void run_on(const Flood *flood, Point from, Side heading, int length) {
    for (Point cell = point_step(from, heading); rect_has(flood->lengths->bounds, cell);
         cell = point_step(cell, heading)) {
        length++;
        if (!occupancy_at(flood->occupancy, cell)) {
            if (grid_get(flood->lengths, cell) == NONE) {
                grid_set(flood->lengths, cell, length);
                g_array_append_val(flood->queue, cell);
            }
            return;
        }
        int own = (length == 1) + rect_has(flood->target, point_step(cell, heading));
        if (!occupancy_can_pass(flood->occupancy, cell, heading, own) ||
            (!flood->may_cross &&
             occupancy_runs(flood->occupancy, cell, axis_across(side_axis(heading)))))
            return;
        if (grid_get(flood->lengths, cell) == NONE)
            grid_set(flood->lengths, cell, length);
    }
}

Grid *flood_from_end(const Layout *layout, const Route *route, int end, Rect window,
                     bool may_cross) {
    g_autoptr(GArray) queue = ARRAY_OF(Point);
    Flood flood = {.occupancy = &layout->occupancy,
                   .target = route_block(layout, route, !end)->rect,
                   .may_cross = may_cross,
                   .lengths = grid_new(window),
                   .queue = queue};
    FOR_SIDES (side) {
        Span lanes = route_door_span(layout, route, end, side);
        for (int lane = lanes.first; lane <= lanes.last; lane++)
            run_on(&flood, rect_wall_cell(route_block(layout, route, end)->rect, side, lane), side,
                   0);
    }
    for (int i = 0; i < length_of(queue); i++) {
        Point cell = AT(queue, Point, i);
        FOR_SIDES (heading)
            run_on(&flood, cell, heading, grid_get(flood.lengths, cell));
    }
    work_add(layout->work, 1 + length_of(queue) / CELLS_PER_STEP);
    return flood.lengths;
}
