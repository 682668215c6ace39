#include "edit/narrow_doors.h"

#include "place/shared/widen.h"

enum { LEFT, SEEN };

static bool is_in_one_piece(Grid *floor) {
    int pieces = 0;
    FOR_CELLS (cell, floor->bounds)
        if (grid_get(floor, cell) == LEFT)
            pieces += grid_flood(floor, cell, SEEN) > 0;
    return pieces == 1;
}

// Fills in the cells of a passage that lay at an old doorway, unless they are still needed.
static void leave_neck(Editor *editor, int index, Rect doorway) {
    Space *passage = editor_space(editor, index);
    const Site *site = editor_site(editor, passage->floor.level);
    g_autoptr(Grid) floor = space_grid(passage, LEFT);
    FOR_CELLS (cell, doorway) {
        if (grid_get(floor, cell) != LEFT || site_has(site, rect_of_cell(cell), CELL_SIDES))
            continue;
        if (site_has(site, rect_of_cell(cell), CELL_TAKEN))
            return;
        grid_set(floor, cell, NONE);
    }
    if (!is_in_one_piece(floor))
        return;
    g_array_set_size(passage->floor.cells, 0);
    grid_collect_rects(floor, SEEN, passage->floor.cells);
    append_int(editor->disturbed, index);
    editor_forget_sites(editor);
}

void narrow_doors(Editor *editor, int link) {
    const Link *way = editor_link(editor, link);
    g_autoptr(GArray) doorways = ARRAY_OF(Rect);
    FOR_EACH (Opening, opening, editor->map->openings) {
        if (opening->link != link || way->width <= 1 || opening->width == 1 ||
            opening_can_be_wide(way->way, opening->kind))
            continue;
        g_array_append_vals(doorways, (Rect[]){opening_cells_on_both_sides(opening)}, 1);
        opening->cell =
            point_move(opening->cell, side_is_east_or_west(opening->side) ? SIDE_SOUTH : SIDE_EAST,
                       (opening->width - 1) / 2);
        opening->width = 1;
    }
    editor_forget_sites(editor);
    for (int i = 0; i < space_count(editor->map->graph); i++)
        if (editor_space(editor, i)->floor.dug_for == link)
            FOR_EACH (const Rect, doorway, doorways)
                leave_neck(editor, i, *doorway);
}
