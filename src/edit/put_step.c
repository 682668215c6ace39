// The step "put".
#include "edit/actions.h"

#include "edit/clear_dressing.h"
#include "edit/displace.h"
#include "edit/prop_names.h"
#include "furnish/single_pieces.h"

static bool put_at(Editor *editor, const Step *step, FurnishingRange prop, int room,
                   GError **error) {
    Furnishing furnishing = prop.furnishing;
    const char *name = furnishing_name(&furnishing);
    MessageLabel where = short_label_of_end(editor->map->graph, room);
    Site *site = editor_site(editor, editor_space(editor, room)->floor.level);
    Feature piece;
    if (prop.most > 1 || furnishing.fills)
        return refuse(error, "one cell takes one %s; leave out 'at' to put several", name);
    if (!find_place_near(site, room, furnishing, step->cell, step->side, &piece))
        return refuse(error, "%s has no place left for the %s", where.text, name);
    Point found = {piece.cells.x, piece.cells.y};
    if (point_equal(found, step->cell)) {
        site_add_feature(site, piece);
        return true;
    }
    Rect cell = rect_of_cell(step->cell);
    const char *reason = grid_get(site->owners, step->cell) != room ? "is not in"
                         : site_has(site, cell, CELL_TAKEN)         ? "is taken in"
                         : site_has(site, cell, CELL_CUT)           ? "is cut by the wall of"
                         : site_has(site, cell, CELL_KEPT_CLEAR)
                             ? "is in front of a way out of"
                             : "has too little floor round it in";
    return refuse(error, "the cell %d,%d %s %s; the %s can stand at %d,%d", step->cell.x,
                  step->cell.y, reason, where.text, name, found.x, found.y);
}

// Nothing speaks of what only an interior gave, so that may make way.
static bool is_filling(const Space *room, const Feature *piece) {
    FOR_EACH (const Furnishing, wish, room->wish.furnishings)
        if (wish->symbol == piece->kind)
            return false;
    return (room->wish.interior || room->wish.interior_name) && is_furniture(piece) &&
           !piece->secret && !symbol_is(piece->kind, ROLE_FLIGHT);
}

static bool put_in_place_of_filling(Editor *editor, Furnishing furnishing, int room) {
    Map *map = editor->map;
    g_autoptr(GArray) features = editor_features_in(editor, room);
    FOR_EACH (const int, index, features) {
        Feature old = *feature_at(map, *index);
        if (!is_filling(editor_space(editor, room), &old))
            continue;
        g_array_remove_index(map->features, *index);
        g_autoptr(Site) without = site_new(map, old.level);
        Feature piece;
        bool fits = find_place_near(without, room, furnishing, (Point){old.cells.x, old.cells.y},
                                    SIDE_NONE, &piece);
        g_array_insert_val(map->features, *index, old);
        if (!fits)
            continue;
        lift_feature(editor, *index, room);
        site_add_feature(editor_site(editor, old.level), piece);
        clear_dressing_under(editor, length_of(map->features) - 1, length_of(map->dressing));
        return true;
    }
    return false;
}

// A piece takes the place that suits it. In a crowded room, it takes any that is free.
static bool put_anywhere(Editor *editor, Furnishing furnishing, int room, int count,
                         GError **error) {
    FurnitureOrder order = {.space = room, .furnishing = furnishing};
    g_autoptr(GArray) orders = ARRAY_OF(FurnitureOrder);
    for (int i = 0; i < count; i++)
        g_array_append_val(orders, order);
    int before = length_of(editor->map->features);
    fill_furniture_orders(editor->map, orders, &editor->random);
    editor_forget_sites(editor);
    Site *site = editor_site(editor, editor_space(editor, room)->floor.level);
    Rect bounds = space_bounds(editor_space(editor, room));
    Feature piece;
    while (length_of(editor->map->features) - before < count &&
           find_place_near(site, room, furnishing, (Point){bounds.x, bounds.y}, SIDE_NONE, &piece))
        site_add_feature(site, piece);
    int placed = length_of(editor->map->features) - before;
    if (placed == 0 && count == 1 && !furnishing.secret &&
        put_in_place_of_filling(editor, furnishing, room))
        return true;
    MessageLabel where = short_label_of_end(editor->map->graph, room);
    if (placed == 0)
        return refuse(error, "%s has no place left for the %s", where.text,
                      furnishing_name(&furnishing));
    return placed >= count ||
           refuse(error, "%s has no place for so many; it can take %d", where.text, placed);
}

bool put_prop(Editor *editor, const Step *step, GError **error) {
    if (step->side != SIDE_NONE && !step->has_cell)
        return refuse(error, "'facing' needs a cell, as in 'put throne in 4 at 12,7 facing south'");
    FurnishingRange prop;
    if (!find_named_prop(editor, step->prop, &prop, error))
        return false;
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    for (int i = 0; rooms && i < length_of(rooms); i++) {
        int room = AT(rooms, int, i);
        int first = length_of(editor->map->features);
        int count = random_between(&editor->random, prop.least, prop.most);
        if (step->has_cell ? !put_at(editor, step, prop, room, error)
                           : !put_anywhere(editor, prop.furnishing, room, count, error))
            return false;
        clear_dressing_under(editor, first, length_of(editor->map->dressing));
        for (; count > 0; count--)
            g_array_append_val(editor_space(editor, room)->wish.furnishings, prop.furnishing);
        append_int(editor->disturbed, room);
    }
    return rooms != NULL;
}
