#include "edit/clear_dressing.h"

#include "edit/belongings.h"
#include "furnish/patch.h"
#include "model/exits.h"

#include <math.h>

static bool has_lost_its_wall(const Dressing *dressing, const Grid *old_floor, const Site *site) {
    Vec back = vec_turn((Vec){0, -dressing_size(dressing).y / 2 - 3 * WALL_GAP}, dressing->angle);
    Point behind = {(int)floor(dressing->at.x + back.x), (int)floor(dressing->at.y + back.y)};
    bool needs_wall = dressing->prop->is_hung || dressing->prop->spot == SPOT_CORNER;
    return needs_wall && dressing->height == 0 && grid_get(old_floor, behind) == NONE &&
           grid_get(site->owners, behind) == grid_get(site->owners, dressing_cell(dressing));
}

void drop_misfit_dressing(Editor *editor, int space, GArray *dressing, const GArray *features,
                          const Grid *old_floor) {
    const Site *site = editor_site(editor, editor_space(editor, space)->floor.level);
    g_autofree bool *is_misfit = g_new0(bool, dressing->len + 1);
    for (int i = 0; i < length_of(dressing); i++) {
        const Dressing *thing = &AT(dressing, Dressing, i);
        Rect cells = patch_cells(patch_of(thing));
        is_misfit[i] = !grid_is_all(site->owners, cells, space) ||
                       site_has(site, cells, CELL_CUT) || has_lost_its_wall(thing, old_floor, site);
    }
    drop_dressing(dressing, features, is_misfit);
}

static void drop_from_map(Editor *editor, const bool *is_flagged) {
    guint count = editor->map->dressing->len;
    drop_dressing(editor->map->dressing, editor->map->features, is_flagged);
    if (editor->map->dressing->len != count)
        editor_forget_sites(editor);
}

// Nothing makes way for a hidden piece, or the bare floor would tell of it.
void clear_dressing_under(Editor *editor, int first, int count) {
    const Map *map = editor->map;
    g_autofree bool *is_covered = g_new0(bool, map->dressing->len + 1);
    for (int i = first; i < length_of(map->features); i++) {
        const Feature *piece = feature_at(map, i);
        if (piece->secret || symbol_info(piece->kind)->is_terrain || piece->kind == SYMBOL_TRAP ||
            piece->kind == SYMBOL_COVERED_PIT)
            continue;
        Patch patch = patch_of_feature(piece);
        const Grid *owners = editor_site(editor, piece->level)->owners;
        int space = grid_get(owners, (Point){piece->cells.x, piece->cells.y});
        for (int j = 0; j < count; j++) {
            const Dressing *thing = &AT(map->dressing, Dressing, j);
            is_covered[j] |= thing->level == piece->level && thing->height == 0 &&
                             grid_get(owners, dressing_cell(thing)) == space &&
                             patch_gap(patch, patch_of(thing)) < -WALL_GAP / 2;
        }
    }
    drop_from_map(editor, is_covered);
}

enum { KEEPS_WALL_CLEAR = 1, KEEPS_FLOOR_CLEAR = 2 };

static void mark_cells_of_way(Grid *ways, Rect cells, int bits) {
    Rect within = rect_intersection(cells, ways->bounds);
    FOR_CELLS (cell, within)
        if (grid_get(ways, cell) != NONE)
            grid_set(ways, cell, grid_get(ways, cell) | bits);
}

// A grid of a space's floor, with those bits for what its openings and flights keep clear.
static Grid *mark_ways(const Map *map, const Space *space) {
    Grid *ways = space_grid(space, 0);
    int all = KEEPS_WALL_CLEAR | KEEPS_FLOOR_CLEAR;
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == space->floor.level)
            mark_cells_of_way(ways, opening_cells_on_both_sides(opening),
                              opening->link == NONE ? KEEPS_WALL_CLEAR : all);
    FOR_EACH (const Feature, flight, map->features) {
        if (flight->level != space->floor.level || flight->link == NONE)
            continue;
        mark_cells_of_way(ways, flight->cells, all);
        mark_cells_of_way(ways, flight_approach(map->graph, flight), KEEPS_FLOOR_CLEAR);
    }
    return ways;
}

// A mat that someone has laid at a door stays while that door does, also in a room that has moved.
static Grid *mark_new_ways(const Map *map, const Space *space, const Map *before) {
    Grid *ways = mark_ways(map, space);
    FOR_EACH (const Space, old, before->graph->spaces) {
        if (space_is_removed(old) || g_strcmp0(old->identity.id, space->identity.id) != 0)
            continue;
        g_autoptr(Grid) old_ways = mark_ways(before, old);
        if (old_ways->bounds.w != ways->bounds.w || old_ways->bounds.h != ways->bounds.h)
            continue;
        old_ways->bounds = ways->bounds;
        FOR_CELLS (cell, ways->bounds)
            if (grid_get(ways, cell) > 0 && grid_get(old_ways, cell) > 0)
                grid_set(ways, cell, grid_get(ways, cell) & ~grid_get(old_ways, cell));
    }
    return ways;
}

static bool is_in_the_way(const Dressing *dressing, const Grid *ways) {
    Rect cells = patch_cells(patch_of(dressing));
    int bit = dressing->prop->is_hung ? KEEPS_WALL_CLEAR : KEEPS_FLOOR_CLEAR;
    FOR_CELLS (cell, cells)
        if (grid_has_bits(ways, cell, bit))
            return true;
    return false;
}

// An old doorway counts here too, as it may no longer be secret.
static bool stands_in_doorway(const Map *map, const Dressing *thing) {
    FOR_EACH (const Opening, door, map->openings)
        if (door->level == thing->level && door->link != NONE &&
            !link_at(map->graph, door->link)->way.secret &&
            patch_gap(patch_of_cells(opening_cells_on_both_sides(door)), (Patch){.at = thing->at}) <
                0)
            return !prop_is_flat(thing->prop);
    return false;
}

void clear_dressing_from_ways(Editor *editor, const Map *before) {
    const Map *map = editor->map;
    g_autofree bool *is_flagged = g_new0(bool, map->dressing->len + 1);
    g_autofree bool *is_done = g_new0(bool, space_count(map->graph));
    FOR_EACH (const int, index, editor->disturbed) {
        const Space *space = editor_space(editor, *index);
        if (is_done[*index] || space_is_removed(space) || !map->dressing->len)
            continue;
        is_done[*index] = true;
        g_autoptr(Grid) ways = mark_new_ways(map, space, before);
        for (int i = 0; i < length_of(map->dressing); i++) {
            const Dressing *thing = &AT(map->dressing, Dressing, i);
            is_flagged[i] |= thing->level == space->floor.level &&
                             grid_get(ways, dressing_cell(thing)) != NONE &&
                             (is_in_the_way(thing, ways) || stands_in_doorway(map, thing));
        }
    }
    drop_from_map(editor, is_flagged);
}

static void flag_dressing_like(const Map *map, const Dressing *model, bool *is_flagged) {
    for (int i = 0; i < length_of(map->dressing); i++) {
        const Dressing *thing = &AT(map->dressing, Dressing, i);
        is_flagged[i] |= thing->prop == model->prop && thing->level == model->level &&
                         thing->at.x == model->at.x && thing->at.y == model->at.y;
    }
}

void clear_dressing_from_old_passages(Editor *editor, const Map *before, int level) {
    const Map *map = editor->map;
    g_autoptr(Grid) old_owners = map_owners(before, level, 0);
    g_autofree bool *is_left = g_new0(bool, map->dressing->len + 1);
    FOR_EACH (const Dressing, thing, before->dressing) {
        int old = thing->level == level ? grid_get(old_owners, dressing_cell(thing)) : NONE;
        if (old == NONE || space_at(before->graph, old)->floor.dug_for == NONE)
            continue;
        int now = grid_get(editor_site(editor, level)->owners, dressing_cell(thing));
        if (now != NONE && !editor_has_same_floor(editor, before, now, old))
            flag_dressing_like(map, thing, is_left);
    }
    drop_from_map(editor, is_left);
}

void clear_dressing_from_rock(Editor *editor) {
    const Map *map = editor->map;
    g_autofree bool *is_in_rock = g_new0(bool, map->dressing->len + 1);
    for (int i = 0; i < length_of(map->dressing); i++) {
        const Dressing *thing = &AT(map->dressing, Dressing, i);
        is_in_rock[i] =
            grid_get(editor_site(editor, thing->level)->owners, dressing_cell(thing)) == NONE;
    }
    drop_from_map(editor, is_in_rock);
}
