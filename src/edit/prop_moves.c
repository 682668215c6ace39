// The step "move" for a prop. It stays the same piece, so the notes about it stay too.
#include "edit/actions.h"

#include "edit/belongings.h"
#include "edit/move_whole.h"
#include "edit/prop_names.h"

static int find_piece(const Editor *editor, const Step *step, const char *name, int room) {
    g_autoptr(GArray) features = editor_features_in(editor, room);
    FOR_EACH (const int, index, features) {
        const Feature *piece = feature_at(editor->map, *index);
        if (is_furniture(piece) && g_str_equal(feature_name(piece), name) &&
            (!step->has_cell || rect_has(piece->cells, step->cell)))
            return *index;
    }
    return NONE;
}

static bool move_piece(Editor *editor, const Step *step, int index, int room, GError **error) {
    Map *map = editor->map;
    g_autoptr(Grid) floor = space_grid(editor_space(editor, room), 0);
    g_autoptr(GArray) belongings = take_belongings(map->dressing, map->features, index, floor);
    LiftedFeature lifted = {
        .feature = *feature_at(map, index), .space = room, .belongings = belongings};
    g_array_remove_index(map->features, index);
    editor_forget_sites(editor);
    const char *hindrance = move_piece_to(editor, &lifted, step->goal, step->side);
    return !hindrance || refuse(error, "at %d,%d the %s %s", step->goal.x, step->goal.y,
                                feature_name(&lifted.feature), hindrance);
}

static Dressing *find_small_thing(const Editor *editor, const Step *step, const char *name,
                                  int room) {
    const Space *space = editor_space(editor, room);
    g_autoptr(Grid) floor = space_grid(space, 0);
    FOR_EACH (Dressing, thing, editor->map->dressing)
        if (thing->level == space->floor.level && g_str_equal(thing->prop->name, name) &&
            grid_get(floor, dressing_cell(thing)) == 0 &&
            (!step->has_cell || point_equal(dressing_cell(thing), step->cell)))
            return thing;
    return NULL;
}

// It comes to lie on the floor, in the middle of its cell.
static bool move_small_thing(Editor *editor, const Step *step, Dressing *thing, int room,
                             GError **error) {
    if (thing->prop->is_hung)
        return refuse(error, "the %s hangs on its wall; take it, and put another",
                      thing->prop->name);
    if (!site_is_free(editor_site(editor, thing->level), rect_of_cell(step->goal), room))
        return refuse(error, "the cell %d,%d is no free floor of %s", step->goal.x, step->goal.y,
                      short_label_of_end(editor->map->graph, room).text);
    thing->at = (Vec){step->goal.x + 0.5, step->goal.y + 0.5};
    thing->height = 0;
    if (step->side != SIDE_NONE)
        thing->angle = 90 * ((int)(step->side - SIDE_SOUTH) & 3);
    return true;
}

bool move_prop(Editor *editor, const Step *step, GError **error) {
    FurnishingRange prop;
    g_autoptr(GArray) rooms = find_named_prop(editor, step->prop, &prop, error)
                                  ? editor_find_rooms(editor, step, error)
                                  : NULL;
    if (!rooms)
        return false;
    const char *name = furnishing_name(&prop.furnishing);
    int room = AT(rooms, int, 0);
    int piece = find_piece(editor, step, name, room);
    if (piece != NONE)
        return move_piece(editor, step, piece, room, error);
    Dressing *thing = find_small_thing(editor, step, name, room);
    return thing
               ? move_small_thing(editor, step, thing, room, error)
               : refuse(error, "%s has no %s%s", short_label_of_end(editor->map->graph, room).text,
                        name, step->has_cell ? " there" : "");
}
