// The steps "turn" and "flip". The north-west corner of the floor's bounds stays where it is, so
// four turns or two flips give the map back.
#include "edit/actions.h"
#include "edit/clear_ground.h"
#include "model/symmetry.h"

static bool apply_symmetry(Editor *editor, Side north, Side east, GError **error) {
    Rect bounds = map_floor_bounds(editor->map);
    Rect turned = {bounds.x, bounds.y, bounds.h, bounds.w};
    if (!check_within_coordinates(side_is_east_or_west(east) ? bounds : turned, error))
        return false;
    transform_map(editor->map, north, east, (Point){bounds.x, bounds.y});
    editor_forget_sites(editor);
    return true;
}

bool turn_map(Editor *editor, const Step *step, GError **error) {
    return apply_symmetry(editor, side_turn(SIDE_NORTH, step->count),
                          side_turn(SIDE_EAST, step->count), error);
}

bool flip_map(Editor *editor, const Step *step, GError **error) {
    return step->axis == AXIS_X ? apply_symmetry(editor, SIDE_NORTH, SIDE_WEST, error)
                                : apply_symmetry(editor, SIDE_SOUTH, SIDE_EAST, error);
}
