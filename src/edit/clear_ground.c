#include "edit/clear_ground.h"

#include "model/walk.h"

bool check_within_coordinates(Rect cells, GError **error) {
    // The margin is for the passages that may yet be dug round them.
    Rect all = rect_grow((Rect){0, 0, 1, 1}, LIMIT_COORDINATE - LIMIT_EXTENT_CELLS);
    return rect_contains(all, cells) ||
           refuse(error, "the map would come too near the limit of %d cells from its origin",
                  LIMIT_COORDINATE);
}

bool check_level_extent(const Editor *editor, int level, Rect cells, GError **error) {
    Rect bounds = rect_union(map_level_bounds(editor->map, level), cells);
    if (MAX(bounds.w, bounds.h) > LIMIT_EXTENT_CELLS)
        return refuse(error, "level %d would pass the limit of %d cells a side", level,
                      LIMIT_EXTENT_CELLS);
    if (!check_within_coordinates(bounds, error))
        return false;
    int most = editor->settings.most_cells;
    return !most || bounds.w * bounds.h <= most ||
           refuse(error, "this passes the limit here of %d cells", most);
}

static Grid *grid_of_rects(const GArray *rects) {
    Rect bounds = {0};
    FOR_EACH (const Rect, cells, rects)
        bounds = rect_union(bounds, *cells);
    Grid *grid = grid_new(bounds);
    FOR_EACH (const Rect, cells, rects)
        grid_fill(grid, *cells, 0);
    return grid;
}

static bool has_curved_figure(Shape shape) {
    return !shape_is_square_cut(shape) && shape != SHAPE_CAVE;
}

// A curved wall is drawn through the corners of some cells next to its floor, within its box.
static int find_curve_through(const Site *site, Point cell) {
    Rect near = rect_grow(rect_of_cell(cell), 1);
    FOR_CELLS (other, near) {
        int owner = grid_get(site->owners, other);
        const Space *space = owner == NONE ? NULL : space_at(site->map->graph, owner);
        if (space && has_curved_figure(space->floor.shape) && rect_has(space_bounds(space), cell))
            return owner;
    }
    return NONE;
}

static bool is_by_floor(const Grid *floor, Point cell) {
    FOR_SIDES (side)
        if (grid_get(floor, point_step(cell, side)) == 0)
            return true;
    return false;
}

// Returns the first space that a floor would meet, or NONE.
static int find_obstacle(const Site *site, const Grid *floor, Shape shape) {
    FOR_CELLS (cell, floor->bounds) {
        bool is_floor = grid_get(floor, cell) == 0;
        int owner = grid_get(site->owners, cell);
        if (owner != NONE && (is_floor || (has_curved_figure(shape) && is_by_floor(floor, cell))))
            return owner;
        if (is_floor && find_curve_through(site, cell) != NONE)
            return find_curve_through(site, cell);
    }
    return NONE;
}

static bool check_openings_stay_clear(const Site *site, const Grid *floor, GError **error) {
    FOR_EACH (const Opening, opening, site->map->openings) {
        Rect both = opening_cells_on_both_sides(opening);
        if (opening->level != site->level || grid_is_all(floor, both, NONE))
            continue;
        int owner = MAX(grid_get(site->owners, opening->cell),
                        grid_get(site->owners, point_step(opening->cell, opening->side)));
        return refuse(error, "that would block the %s of %s",
                      opening->kind == SYMBOL_OPEN ? "way out" : symbol_name(opening->kind),
                      short_label_of_end(site->map->graph, owner).text);
    }
    return true;
}

// What is left must be in one piece, with all its doors and features.
static bool shorten_passage(Editor *editor, int index, const Grid *floor, bool takes_box) {
    enum { LEFT, SEEN };
    Space *passage = editor_space(editor, index);
    const Site *site = editor_site(editor, passage->floor.level);
    g_autoptr(Grid) rest = space_grid(passage, LEFT);
    FOR_CELLS (cell, rest->bounds) {
        bool is_covered = grid_get(floor, cell) == 0 ||
                          (takes_box && rect_has(floor->bounds, cell) && is_by_floor(floor, cell));
        if (!is_covered || grid_get(rest, cell) != LEFT)
            continue;
        if (site_has(site, rect_of_cell(cell), CELL_SIDES | CELL_TAKEN) ||
            passage->floor.under->len)
            return false;
        grid_set(rest, cell, NONE);
    }
    int pieces = 0;
    FOR_CELLS (cell, rest->bounds)
        if (grid_get(rest, cell) == LEFT)
            pieces += grid_flood(rest, cell, SEEN) > 0;
    if (pieces != 1)
        return false;
    g_array_set_size(passage->floor.cells, 0);
    g_array_set_size(passage->floor.outline, 0);
    grid_collect_rects(rest, SEEN, passage->floor.cells);
    editor_forget_sites(editor);
    return true;
}

// How much would be lost with a link that is merged into another.
static int weight_of_way(Way way) {
    return 8 * symbol_is(way.kind, ROLE_FLIGHT) + 4 * way.secret + 2 * way_needs_door(way) +
           (way.kind != SYMBOL_OPEN);
}

// A plain passage between two links, such as the cell that another tool gives a door, becomes part
// of one link that is then dug afresh.
static bool merge_passage(Editor *editor, int index, const GArray *links, GArray *ways) {
    if (!space_is_plain_passage(editor_space(editor, index)) || links->len != 2)
        return false;
    Link *kept = editor_link(editor, AT(links, int, 0));
    Link *lost = editor_link(editor, AT(links, int, 1));
    if (weight_of_way(lost->way) > weight_of_way(kept->way)) {
        Link *other = kept;
        kept = lost;
        lost = other;
    }
    int far_end = link_other_end(lost, index);
    const Site *site = editor_site(editor, editor_space(editor, index)->floor.level);
    g_autoptr(GArray) features = editor_features_in(editor, index);
    FOR_EACH (const int, feature, features)
        if (feature_at(editor->map, *feature)->link == NONE)
            return false;
    FOR_EACH (const Opening, opening, editor->map->openings)
        if (opening->link == NONE && opening->level == site->level &&
            (grid_get(site->owners, opening->cell) == index ||
             grid_get(site->owners, point_step(opening->cell, opening->side)) == index))
            return false;
    if (far_end == link_other_end(kept, index) ||
        (lost->way.kind != SYMBOL_OPEN && weight_of_way(lost->way) > 1))
        return false;
    FOR_EACH (const int, link, links) {
        bool is_lifted = false;
        FOR_EACH (const LiftedWay, way, ways)
            is_lifted |= way->link == *link;
        g_autoptr(GArray) more = is_lifted ? NULL : lift_way(editor, *link);
        if (more) {
            append_all(ways, more);
            g_array_set_clear_func(more, NULL);
        }
    }
    kept->from = kept->from == index ? far_end : kept->from;
    kept->to = kept->to == index ? far_end : kept->to;
    lost->from = lost->to = END_UNCHARTED;
    g_array_set_size(editor_space(editor, index)->floor.cells, 0);
    editor_forget_sites(editor);
    return true;
}

static bool make_passage_give_way(Editor *editor, int index, const FloorChange *change,
                                  const Grid *floor, GArray *ways) {
    const Space *passage = editor_space(editor, index);
    if (passage->identity.kind != SPACE_PASSAGE || passage->identity.number)
        return false;
    g_autoptr(Buckets) links = links_by_space(editor->map->graph);
    bool leads_here = false;
    FOR_EACH (const int, link, bucket_at(links, index))
        leads_here |= link_other_end(editor_link(editor, *link), index) == change->space;
    return leads_here && (shorten_passage(editor, index, floor, has_curved_figure(change->shape)) ||
                          merge_passage(editor, index, bucket_at(links, index), ways));
}

bool clear_ground(Editor *editor, const FloorChange *change, GArray *ways, GError **error) {
    int level = editor_space(editor, change->space)->floor.level;
    g_autoptr(Grid) floor = grid_of_rects(change->cells);
    for (int obstacle, last = NONE;
         (obstacle = find_obstacle(editor_site(editor, level), floor, change->shape)) != NONE;
         last = obstacle)
        if (obstacle == last || !make_passage_give_way(editor, obstacle, change, floor, ways))
            return refuse(error, "%s is in the way",
                          short_label_of_end(editor->map->graph, obstacle).text);
    return check_openings_stay_clear(editor_site(editor, level), floor, error);
}
