// The steps "resize" and "shape".
#include "edit/actions.h"

#include "edit/cave_changes.h"
#include "edit/refurnish.h"
#include "edit/room_boxes.h"

static bool check_least_size(Shape shape, Size size, GError **error) {
    int least = shape_least_side(shape);
    return MIN(size.w, size.h) >= least ||
           refuse(error, "the shape '%s' needs at least %dx%d cells", SHAPE_NAMES[shape], least,
                  least);
}

static bool is_bare(const Editor *editor, int room) {
    g_autoptr(GArray) features = editor_features_in(editor, room);
    FOR_EACH (const int, index, features)
        if (is_furniture(feature_at(editor->map, *index)))
            return false;
    const Space *space = editor_space(editor, room);
    return !space->contents.notes->len && !space->wish.interior;
}

// The furniture is ordered only now, as no index moves from here to the end of the step.
static bool stock_bare_rooms(Editor *editor, const GPtrArray *ids, GError **error) {
    for (guint i = 0; i < ids->len; i++) {
        int index = editor_space_with_id(editor, ids->pdata[i]);
        const Space *room = editor_space(editor, index);
        if (!is_bare(editor, index))
            continue;
        if (!editor->settings.theme) {
            warn(&editor->warnings, "%s stays bare; give the map's theme with --theme to stock it",
                 short_label_of_end(editor->map->graph, index).text);
            continue;
        }
        g_autoptr(Restocker) restocker = editor_restocker(editor, index);
        RestockAim aim = restock_aim_at(room);
        aim.name = room->identity.name && *room->identity.name ? room->identity.name : NULL;
        Figure figure;
        if (!restock_room(restocker, index, &aim, &figure, error))
            return false;
        refurnish_space(editor, index);
    }
    return true;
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
                        .corner = step->has_cell ? &step->cell : NULL,
                        .moves_shared_walls = resizes};
        if (step->has_cell &&
            !rect_overlaps(old, (Rect){step->cell.x, step->cell.y, wish.size.w, wish.size.h}))
            return refuse(error,
                          "the new box must cover some of the old one, which starts at %d,%d",
                          old.x, old.y);
        if (!check_least_size(wish.shape, wish.size, error))
            return false;
        HallDesign hall = recognise_hall(editor, index);
        wish.old_hall = hall.pattern;
        if (resizes)
            wish.hall = resize_hall(editor, &hall, wish.size);
        g_autoptr(Grid) cave =
            resizes && is_lobed_cave(editor, index) ? stretch_cave(room, wish.size) : NULL;
        wish.cave = cave;
        bool loses_its_parts = resizes && space_is_hall(room) && !wish.hall.pattern;
        if (loses_its_parts)
            warn(&editor->warnings, "%s becomes a plain box, as %s",
                 short_label_of_end(editor->map->graph, index).text,
                 hall.pattern ? "its parts do not fit that size" : "the theme has no hall like it");
        if (!give_room_a_box(editor, &wish, error))
            return false;
    }
    return ids && (step->kind != STEP_RESIZE || stock_bare_rooms(editor, ids, error));
}
