#include "edit/refurnish.h"

#include "edit/displace.h"

#include "edit/prop_names.h"
#include "prop/group.h"

static void order_wishes(Editor *editor, int space) {
    const SpaceWish *wish = &editor_space(editor, space)->wish;
    FOR_EACH (const Furnishing, furnishing, wish->furnishings)
        if (!symbol_is(furnishing->symbol, ROLE_FLIGHT))
            editor_order(editor, space, *furnishing);
    FurnitureOrder order = {.space = space, .interior = wish->interior};
    if (wish->interior)
        g_array_append_val(editor->orders, order);
}

bool is_hall_pillar(const Space *space, const Feature *piece) {
    return space_is_hall(space) && piece->kind == SYMBOL_PILLAR && !piece->secret &&
           !furnishing_like(piece).prop;
}

static bool is_built_in(Editor *editor, const Feature *piece) {
    int space = grid_get(editor_site(editor, piece->level)->owners,
                         (Point){piece->cells.x, piece->cells.y});
    return symbol_is(piece->kind, ROLE_FLIGHT) ||
           (space != NONE && is_hall_pillar(editor_space(editor, space), piece));
}

static bool is_flagged(Editor *editor, const bool *spaces, int level, Point cell) {
    int space = grid_get(editor_site(editor, level)->owners, cell);
    return space != NONE && spaces[space];
}

void replace_furniture(Editor *editor, const bool *spaces) {
    Map *map = editor->map;
    for (int level = graph_deepest_level(map->graph); level >= 1; level--)
        editor_site(editor, level);
    int kept = 0;
    FOR_EACH (const Feature, piece, map->features)
        if (!is_furniture(piece) || is_built_in(editor, piece) ||
            !is_flagged(editor, spaces, piece->level, (Point){piece->cells.x, piece->cells.y}))
            AT(map->features, Feature, kept++) = *piece;
    g_array_set_size(map->features, kept);
    kept = 0;
    FOR_EACH (const Dressing, dressing, map->dressing)
        if (!is_flagged(editor, spaces, dressing->level, dressing_cell(dressing)))
            AT(map->dressing, Dressing, kept++) = *dressing;
    g_array_set_size(map->dressing, kept);
    editor_forget_sites(editor);
    for (int i = 0; i < space_count(map->graph); i++) {
        if (!spaces[i])
            continue;
        editor_space(editor, i)->contents.flooring = FLOORING_PLAIN;
        order_wishes(editor, i);
    }
}

void refurnish_space(Editor *editor, int space) {
    g_autofree bool *spaces = g_new0(bool, space_count(editor->map->graph));
    spaces[space] = true;
    replace_furniture(editor, spaces);
}

static bool group_has(const PropGroup *group, const char *name) {
    FOR_EACH (const GroupPiece, piece, group->pieces)
        for (int i = 0; i < piece->choice_count; i++)
            if (g_str_equal(piece->choices[i]->name, name))
                return true;
    return false;
}

bool interior_has(const Interior *interior, const char *name) {
    FOR_EACH (const InteriorItem, item, interior->groups)
        for (int i = 0; i < item->choice_count; i++)
            if (group_has(item->groups[i], name))
                return true;
    return false;
}

// `open` has the wishes that no piece has answered yet. One that fills the room stays open.
static LiftedFate fate_of(const Feature *piece, const Space *space, GArray *open) {
    if (is_part_of_gulf(space, piece))
        return FATE_SPARE;
    const char *name = feature_name(piece);
    for (int i = 0; i < length_of(open); i++) {
        Furnishing wish = AT(open, Furnishing, i);
        bool is_alike = g_str_equal(furnishing_name(&wish), name) ||
                        (wish.symbol == SYMBOL_RISE && piece->kind == SYMBOL_SLOPE);
        if (wish.secret != piece->secret || !is_alike)
            continue;
        if (wish.fills || symbol_info(wish.symbol)->is_terrain)
            return FATE_SPARE;
        g_array_remove_index_fast(open, i);
        return FATE_ORDERED;
    }
    // What neither gave was added to the file by hand.
    const Interior *interior = space->wish.interior;
    return !piece->secret && interior && interior_has(interior, name) ? FATE_SPARE : FATE_MOVED;
}

void renew_interior(Editor *editor, int space, GArray *features) {
    const SpaceWish *wish = &editor_space(editor, space)->wish;
    g_autoptr(GArray) open = ARRAY_OF(Furnishing);
    append_all(open, wish->furnishings);
    const Site *site = editor_site(editor, editor_space(editor, space)->floor.level);
    int kept = 0;
    FOR_EACH (const Feature, piece, features) {
        bool is_flight = symbol_is(piece->kind, ROLE_FLIGHT);
        if (is_flight && grid_is_all(site->owners, piece->cells, space) &&
            !site_has(site, piece->cells, CELL_CUT))
            AT(features, Feature, kept++) = *piece;
        else
            editor_lift(editor,
                        (LiftedFeature){
                            .feature = *piece,
                            .space = space,
                            .fate = is_flight ? FATE_MOVED
                                              : fate_of(piece, editor_space(editor, space), open)});
    }
    g_array_set_size(features, kept);
    order_wishes(editor, space);
}
