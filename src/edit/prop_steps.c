// The steps "put" and "take".
#include "edit/actions.h"

#include "edit/displace.h"
#include "furnish/single_pieces.h"

static bool put_at(Editor *editor, const Step *step, int room, GError **error) {
    Furnishing furnishing = step->prop.furnishing;
    const char *name = symbol_name(furnishing.symbol);
    MessageLabel where = short_label_of_end(editor->map->graph, room);
    Site *site = editor_site(editor, editor_space(editor, room)->floor.level);
    Feature piece;
    if (step->prop.most > 1 || furnishing.fills)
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

// A piece takes the place that suits it. In a crowded room, it takes any that is free.
static bool put_anywhere(Editor *editor, const Step *step, int room, int count, GError **error) {
    FurnitureOrder order = {.space = room, .furnishing = step->prop.furnishing};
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
           find_place_near(site, room, order.furnishing, (Point){bounds.x, bounds.y}, SIDE_NONE,
                           &piece))
        site_add_feature(site, piece);
    int placed = length_of(editor->map->features) - before;
    MessageLabel where = short_label_of_end(editor->map->graph, room);
    if (placed == 0)
        return refuse(error, "%s has no place left for the %s", where.text,
                      symbol_name(order.furnishing.symbol));
    return placed >= count ||
           refuse(error, "%s has no place for so many; it can take %d", where.text, placed);
}

bool put_prop(Editor *editor, const Step *step, GError **error) {
    if (step->side != SIDE_NONE && !step->has_cell)
        return refuse(error, "'facing' needs a cell, as in 'put throne in 4 at 12,7 facing south'");
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    for (int i = 0; rooms && i < length_of(rooms); i++) {
        int room = AT(rooms, int, i);
        int count = random_between(&editor->random, step->prop.least, step->prop.most);
        if (step->has_cell ? !put_at(editor, step, room, error)
                           : !put_anywhere(editor, step, room, count, error))
            return false;
        for (; count > 0; count--)
            g_array_append_val(editor_space(editor, room)->wish.furnishings, step->prop.furnishing);
        append_int(editor->disturbed, room);
    }
    return rooms != NULL;
}

static bool refuse_take(const Editor *editor, const Step *step, int room, const GArray *features,
                        GError **error) {
    bool is_there[SYMBOL_COUNT] = {false};
    g_autoptr(GString) others = g_string_new(NULL);
    FOR_EACH (const int, index, features) {
        const Feature *piece = feature_at(editor->map, *index);
        if (piece->kind == step->prop.furnishing.symbol && piece->link != NONE)
            return refuse(error, "that is a way out of %s, which 'unlink' removes",
                          short_label_of_end(editor->map->graph, room).text);
        if (is_furniture(piece) && (!is_there[piece->kind] || step->has_cell))
            g_string_append_printf(others, "%s%s at %d,%d",
                                   others->len ? ", " : "; it has: ", symbol_name(piece->kind),
                                   piece->cells.x, piece->cells.y);
        is_there[piece->kind] = true;
    }
    return refuse(error, "%s has no %s%s%s", short_label_of_end(editor->map->graph, room).text,
                  symbol_name(step->prop.furnishing.symbol), step->has_cell ? " there" : "",
                  others->str);
}

// A plural takes all of them, and terrain is one thing however many patches it has.
static bool take_from(Editor *editor, const Step *step, int room, GError **error) {
    Furnishing wanted = step->prop.furnishing;
    int most = wanted.fills || symbol_info(wanted.symbol)->is_terrain ? G_MAXINT : step->prop.most;
    g_autoptr(GArray) features = editor_features_in(editor, room);
    int taken = 0;
    FOR_EACH (const int, index, features) {
        const Feature *piece = feature_at(editor->map, *index);
        if (taken == most || piece->kind != wanted.symbol || !is_furniture(piece) ||
            (wanted.secret && !piece->secret) ||
            (step->has_cell && !rect_has(piece->cells, step->cell)))
            continue;
        g_array_remove_index(editor->map->features, *index);
        taken++;
    }
    if (taken == 0)
        return refuse_take(editor, step, room, features, error);
    GArray *furnishings = editor_space(editor, room)->wish.furnishings;
    for (int i = length_of(furnishings) - 1; i >= 0 && taken > 0; i--) {
        if (AT(furnishings, Furnishing, i).symbol != wanted.symbol)
            continue;
        g_array_remove_index(furnishings, i);
        taken--;
    }
    editor_forget_sites(editor);
    return true;
}

bool take_prop(Editor *editor, const Step *step, GError **error) {
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    for (int i = 0; rooms && i < length_of(rooms); i++)
        if (!take_from(editor, step, AT(rooms, int, i), error))
            return false;
    return rooms != NULL;
}
