#include "edit/settle_courses.h"

#include "course/mend.h"
#include "edit/belongings.h"
#include "edit/displace.h"
#include "furnish/patch.h"
#include "model/footing.h"

// The cells where a course is new, or where its space has a new floor, hold that space. Furniture
// has then moved, or been laid out anew, without regard to the course.
static Grid *find_cells_to_clear(Editor *editor, const Map *before, const bool *is_changed,
                                 int level) {
    const Site *site = editor_site(editor, level);
    g_autoptr(Grid) old_owners = map_owners(before, level, 0);
    g_autoptr(Grid) old_footing = map_footing(before, level, old_owners);
    g_autoptr(Grid) footing = map_footing(editor->map, level, site->owners);
    Grid *cells = grid_new(site->owners->bounds);
    FOR_CELLS (cell, cells->bounds) {
        int space = grid_get(site->owners, cell);
        int gained = grid_get(footing, cell) & ~MAX(grid_get(old_footing, cell), 0);
        if (space != NONE && site_has(site, rect_of_cell(cell), CELL_COURSE) &&
            (gained || (is_changed[space] && !editor_has_same_floor(editor, before, space, space))))
            grid_set(cells, cell, space);
    }
    return cells;
}

static void clear_level(Editor *editor, const Map *before, const bool *is_changed, int level) {
    Map *map = editor->map;
    g_autoptr(Grid) cells = find_cells_to_clear(editor, before, is_changed, level);
    for (int i = length_of(map->features) - 1; i >= 0; i--) {
        const Feature *piece = feature_at(map, i);
        if (piece->level != level || grid_is_all(cells, piece->cells, NONE) ||
            symbol_is(piece->kind, ROLE_FLIGHT) || symbol_info(piece->kind)->is_terrain ||
            piece->kind == SYMBOL_WATER || pillar_stands_in_basin(map, piece))
            continue;
        int space =
            grid_get(editor_site(editor, level)->owners, (Point){piece->cells.x, piece->cells.y});
        append_int(editor->disturbed, space);
        lift_feature(editor, i, space);
    }
    g_autofree bool *is_in_course = g_new0(bool, map->dressing->len + 1);
    for (int i = 0; i < length_of(map->dressing); i++) {
        const Dressing *thing = &AT(map->dressing, Dressing, i);
        is_in_course[i] = thing->level == level && grid_get(cells, dressing_cell(thing)) != NONE;
    }
    drop_dressing(map->dressing, map->features, is_in_course);
    editor_forget_sites(editor);
}

// Turning the map, or changing its words, disturbs no space and removes none.
static bool flag_changed_spaces(const Editor *editor, bool *is_changed) {
    bool has_any = editor->disturbed->len > 0;
    FOR_EACH (const int, space, editor->disturbed)
        is_changed[*space] = true;
    FOR_EACH (const Space, space, editor->map->graph->spaces)
        has_any |= space_is_removed(space);
    return has_any;
}

void settle_courses(Editor *editor, const Map *before) {
    Map *map = editor->map;
    g_autofree bool *is_changed = g_new0(bool, space_count(map->graph));
    if (!map->courses->len || !flag_changed_spaces(editor, is_changed))
        return;
    mend_courses(map, before, is_changed);
    editor_forget_sites(editor);
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        if (level_has_course(map, level))
            clear_level(editor, before, is_changed, level);
}
