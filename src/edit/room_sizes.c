// The steps "resize" and "shape".
#include "edit/actions.h"

#include "edit/room_boxes.h"

static bool check_least_size(Shape shape, Size size, GError **error) {
    int least = shape_least_side(shape);
    return MIN(size.w, size.h) >= least ||
           refuse(error, "the shape '%s' needs at least %dx%d cells", SHAPE_NAMES[shape], least,
                  least);
}

bool resize_rooms(Editor *editor, const Step *step, GError **error) {
    g_autoptr(GPtrArray) ids = editor_find_room_ids(editor, step, error);
    for (guint i = 0; ids && i < ids->len; i++) {
        int index = editor_space_with_id(editor, ids->pdata[i]);
        const Space *room = editor_space(editor, index);
        Rect old = space_bounds(room);
        bool resizes = step->kind == STEP_RESIZE;
        BoxWish wish = {.room = index,
                        .size =
                            resizes ? size_roll(step->size, &editor->random) : (Size){old.w, old.h},
                        .shape = resizes ? room->floor.shape : step->shape,
                        .stays_in_place = !resizes,
                        .moves_shared_walls = resizes};
        if (!check_least_size(wish.shape, wish.size, error) ||
            !give_room_a_box(editor, &wish, error))
            return false;
    }
    return ids != NULL;
}
