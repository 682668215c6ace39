// The step "move".
#include "edit/actions.h"

#include "edit/change_floors.h"

bool move_rooms(Editor *editor, const Step *step, GError **error) {
    if (step->prop)
        return move_prop(editor, step, error);
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    if (!rooms)
        return false;
    Rect bounds = {0};
    FOR_EACH (const int, room, rooms)
        bounds = rect_union(bounds, space_bounds(editor_space(editor, *room)));
    Point shift = step->has_cell ? (Point){step->cell.x - bounds.x, step->cell.y - bounds.y}
                                 : point_move((Point){0, 0}, step->side, step->count);
    g_autoptr(GArray) changes = floor_changes_new();
    FOR_EACH (const int, room, rooms) {
        if (editor_space(editor, *room)->floor.under->len)
            return refuse(error, "%s runs under another passage, so it cannot move",
                          short_label_of_end(editor->map->graph, *room).text);
        FloorChange *change = floor_changes_add(changes, editor->map->graph, *room);
        change->shift = shift;
        FOR_EACH (Rect, cells, change->cells)
            *cells = rect_shift(*cells, shift);
    }
    return change_floors(editor, changes, error);
}
