// The step "take". It takes furniture before dressing, and what has the very name before what only
// has that symbol, as a round table has the table's.
#include "edit/actions.h"

#include "edit/belongings.h"
#include "edit/prop_names.h"

typedef struct {
    Editor *editor;
    const Step *step;
    Furnishing wanted;
    int room;
    const Grid *floor; // it holds 0 for the room's cells
    int left;          // to take
} Taking;

static bool answers(const Taking *taking, Symbol symbol, const Prop *prop, bool is_loose) {
    const char *name = prop ? prop->name : symbol_name(symbol);
    return is_loose
               ? !taking->wanted.prop && symbol == taking->wanted.symbol && prop && prop->has_symbol
               : g_str_equal(name, furnishing_name(&taking->wanted));
}

static bool lies_in_room(const Taking *taking, const Dressing *dressing) {
    return dressing->level == editor_space(taking->editor, taking->room)->floor.level &&
           grid_get(taking->floor, dressing_cell(dressing)) == 0;
}

// Otherwise a resize would bring it back.
static void forget_wish(const Taking *taking, const Feature *piece) {
    GArray *wishes = editor_space(taking->editor, taking->room)->wish.furnishings;
    for (int is_loose = 0; is_loose < 2; is_loose++) {
        for (int i = length_of(wishes) - 1; i >= 0; i--) {
            const Furnishing *wish = &AT(wishes, Furnishing, i);
            if (wish->secret == piece->secret &&
                (is_loose ? !wish->prop && wish->symbol == piece->kind &&
                                (!piece->prop || piece->prop->has_symbol)
                          : g_str_equal(furnishing_name(wish), feature_name(piece)))) {
                g_array_remove_index(wishes, i);
                return;
            }
        }
    }
}

static void take_furniture(Taking *taking, bool is_loose) {
    Map *map = taking->editor->map;
    g_autoptr(GArray) features = editor_features_in(taking->editor, taking->room);
    FOR_EACH (const int, index, features) {
        const Feature *piece = feature_at(map, *index);
        if (!taking->left || !is_furniture(piece) ||
            !answers(taking, piece->kind, piece->prop, is_loose) ||
            (taking->wanted.secret && !piece->secret) ||
            (taking->step->has_cell && !rect_has(piece->cells, taking->step->cell)))
            continue;
        forget_wish(taking, piece);
        g_array_unref(take_belongings(map->dressing, map->features, *index, taking->floor));
        g_array_remove_index(map->features, *index);
        taking->left--;
    }
}

static void take_dressing(Taking *taking, bool is_loose) {
    Map *map = taking->editor->map;
    g_autofree bool *is_taken = g_new0(bool, map->dressing->len + 1);
    for (int i = length_of(map->dressing) - 1; i >= 0 && taking->left; i--) {
        const Dressing *thing = &AT(map->dressing, Dressing, i);
        is_taken[i] =
            !taking->wanted.secret && lies_in_room(taking, thing) &&
            answers(taking, thing->prop->symbol, thing->prop, is_loose) &&
            (!taking->step->has_cell || point_equal(dressing_cell(thing), taking->step->cell));
        taking->left -= is_taken[i];
    }
    drop_dressing(map->dressing, map->features, is_taken);
}

// Each name once. If the step gave a cell, every place of the thing that it asked for is listed.
static void list_thing(const Taking *taking, GString *list, GHashTable *listed, const char *name,
                       Point cell) {
    bool is_wanted = g_str_equal(name, furnishing_name(&taking->wanted));
    if (!g_hash_table_contains(listed, name) || (is_wanted && taking->step->has_cell))
        g_string_append_printf(list, "%s%s at %d,%d", list->len ? ", " : "; it has: ", name, cell.x,
                               cell.y);
    g_hash_table_add(listed, g_strdup(name));
}

static bool refuse_take(const Taking *taking, GError **error) {
    const Map *map = taking->editor->map;
    MessageLabel where = short_label_of_end(map->graph, taking->room);
    g_autoptr(GArray) features = editor_features_in(taking->editor, taking->room);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) list = g_string_new(NULL);
    FOR_EACH (const int, index, features) {
        const Feature *piece = feature_at(map, *index);
        if (piece->kind == taking->wanted.symbol && piece->link != NONE)
            return refuse(error, "that is a way out of %s, which 'unlink' removes", where.text);
        if (is_furniture(piece))
            list_thing(taking, list, listed, feature_name(piece),
                       (Point){piece->cells.x, piece->cells.y});
    }
    FOR_EACH (const Dressing, thing, map->dressing)
        if (lies_in_room(taking, thing))
            list_thing(taking, list, listed, thing->prop->name, dressing_cell(thing));
    return refuse(error, "%s has no %s%s%s%s", where.text, taking->wanted.secret ? "hidden " : "",
                  furnishing_name(&taking->wanted), taking->step->has_cell ? " there" : "",
                  list->str);
}

// A plural takes all of them, and terrain or a gulf is one thing however many patches it has.
static bool take_from(Editor *editor, const Step *step, FurnishingRange prop, int room,
                      GError **error) {
    Furnishing wanted = prop.furnishing;
    bool has_patches = symbol_info(wanted.symbol)->is_terrain || wanted.symbol == SYMBOL_GULF;
    int most = wanted.fills || has_patches ? G_MAXINT : prop.most;
    g_autoptr(Grid) floor = space_grid(editor_space(editor, room), 0);
    Taking taking = {editor, step, wanted, room, floor, most};
    for (int is_loose = 0; is_loose < 2; is_loose++) {
        take_furniture(&taking, is_loose);
        take_dressing(&taking, is_loose);
    }
    editor_forget_sites(editor);
    return taking.left < most || refuse_take(&taking, error);
}

bool take_prop(Editor *editor, const Step *step, GError **error) {
    FurnishingRange prop;
    if (!find_named_prop(editor, step->prop, &prop, error))
        return false;
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    for (int i = 0; rooms && i < length_of(rooms); i++)
        if (!take_from(editor, step, prop, AT(rooms, int, i), error))
            return false;
    return rooms != NULL;
}
