#include "edit/floor_changes.h"

static void clear_change(FloorChange *change) {
    g_array_unref(change->cells);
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
