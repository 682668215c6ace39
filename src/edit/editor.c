#include "edit/editor.h"

Site *editor_site(Editor *editor, int level) {
    if (!editor->sites[level])
        editor->sites[level] = site_new(editor->map, level);
    return editor->sites[level];
}

void editor_forget_sites(Editor *editor) {
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        g_clear_pointer(&editor->sites[level], site_free);
}

void editor_lift(Editor *editor, LiftedFeature lifted) {
    if (!lifted.belongings)
        lifted.belongings = ARRAY_OF(Dressing);
    g_array_append_val(editor->lifted, lifted);
}

void editor_order(Editor *editor, int space, Furnishing furnishing) {
    FurnitureOrder order = {.space = space, .furnishing = furnishing};
    g_array_append_val(editor->orders, order);
}

GArray *editor_find_rooms(const Editor *editor, const Step *step, GError **error) {
    const Graph *graph = editor->map->graph;
    g_autoptr(GArray) rooms = ARRAY_OF(int);
    g_autofree bool *is_listed = g_new0(bool, space_count(graph));
    FOR_EACH (const Span, span, step->rooms) {
        int first = graph_find_number(graph, span->first, error);
        if (first == NONE || graph_find_number(graph, span->last, error) == NONE)
            return NULL;
        for (int i = 0; i < space_count(graph); i++) {
            bool is_named = span->first == span->last
                                ? i == first
                                : span_has(*span, space_at(graph, i)->identity.number);
            if (is_named && !is_listed[i])
                append_int(rooms, i);
            is_listed[i] |= is_named;
        }
    }
    return g_steal_pointer(&rooms);
}

GPtrArray *editor_find_room_ids(const Editor *editor, const Step *step, GError **error) {
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    if (rooms && length_of(rooms) > LIMIT_ROOMS_REBUILT)
        refuse(error, "this passes the limit of %d rooms for one such step", LIMIT_ROOMS_REBUILT);
    if (!rooms || length_of(rooms) > LIMIT_ROOMS_REBUILT)
        return NULL;
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const int, room, rooms)
        g_ptr_array_add(ids, g_strdup(editor_space(editor, *room)->identity.id));
    return ids;
}

int editor_space_with_id(const Editor *editor, const char *id) {
    for (int i = 0; i < space_count(editor->map->graph); i++)
        if (g_str_equal(editor_space(editor, i)->identity.id, id))
            return i;
    return NONE;
}

GArray *editor_features_in(const Editor *editor, int space) {
    GArray *features = ARRAY_OF(int);
    int level = editor_space(editor, space)->floor.level;
    g_autoptr(Grid) floor = space_grid(editor_space(editor, space), 0);
    FOR_EACH (const Point, cell, editor_space(editor, space)->floor.under)
        grid_set(floor, *cell, NONE);
    for (int i = length_of(editor->map->features) - 1; i >= 0; i--) {
        const Feature *feature = feature_at(editor->map, i);
        if (feature->level == level &&
            grid_get(floor, (Point){feature->cells.x, feature->cells.y}) == 0)
            append_int(features, i);
    }
    return features;
}

const Theme *editor_theme(const Editor *editor, int space) {
    int building = editor_space(editor, space)->identity.building;
    const Theme *const *themes = editor->settings.building_themes;
    return themes && building && themes[building - 1] ? themes[building - 1]
                                                      : editor->settings.theme;
}

Restocker *editor_restocker(Editor *editor, int space) {
    return restocker_new(editor->map->graph, editor_theme(editor, space),
                         random_next(&editor->random), &editor->warnings);
}

void editor_disturb_ends(Editor *editor, int index) {
    const Link *link = editor_link(editor, index);
    append_int(editor->disturbed, link_first_space(link));
    if (link_is_inner(link))
        append_int(editor->disturbed, link->to);
}

bool editor_has_same_floor(const Editor *editor, const Map *before, int space, int old) {
    if (old >= space_count(before->graph))
        return false;
    const Space *now = space_at(editor->map->graph, space);
    const Space *then = space_at(before->graph, old);
    return now->floor.dug_for == then->floor.dug_for &&
           rect_equal(space_bounds(now), space_bounds(then)) &&
           space_cell_count(now) == space_cell_count(then);
}
