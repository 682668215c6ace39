#include "edit/floor_changes.h"

static void clear_change(FloorChange *change) {
    g_array_unref(change->cells);
    g_array_unref(change->outline);
}

GArray *floor_changes_new(void) {
    GArray *changes = ARRAY_OF(FloorChange);
    g_array_set_clear_func(changes, (GDestroyNotify)clear_change);
    return changes;
}

FloorChange *floor_changes_add(GArray *changes, const Graph *graph, int space) {
    const SpaceFloor *floor = &space_at(graph, space)->floor;
    FloorChange change = {.space = space,
                          .cells = g_array_copy(floor->cells),
                          .outline = ARRAY_OF(Vec),
                          .shape = floor->shape,
                          .facing = floor->facing};
    g_array_append_val(changes, change);
    return &AT(changes, FloorChange, changes->len - 1);
}

void floor_change_set_figure(FloorChange *change, const Figure *figure, Point corner) {
    g_array_set_size(change->cells, 0);
    figure_collect_cells(figure, corner, change->cells);
    change->shape = figure->shape;
    change->facing = figure->facing;
    change->rearranges = true;
}

void floor_change_set_cells(FloorChange *change, const Grid *floor, Point corner) {
    g_array_set_size(change->cells, 0);
    grid_collect_rects(floor, 0, change->cells);
    FOR_EACH (Rect, cells, change->cells)
        *cells =
            rect_shift(*cells, (Point){corner.x - floor->bounds.x, corner.y - floor->bounds.y});
    change->rearranges = true;
}

void floor_change_set_hall(FloorChange *change, const Hall *hall) {
    g_autoptr(Grid) floor = grid_new(hall->box);
    FOR_CELLS (cell, hall->box)
        grid_set(floor, cell, hall_has(hall, cell) ? 0 : NONE);
    floor_change_set_cells(change, floor, (Point){hall->box.x, hall->box.y});
    change->shape = SHAPE_RECT;
    hall_trace_outline(hall, change->outline);
}
