// Follows each space's cells edge by edge. A shape then refines that ring.
#include "draw/outline/outline.h"

#include "draw/outline/cave.h"
#include "draw/outline/contour.h"
#include "draw/outline/cuts.h"
#include "draw/outline/overlaps.h"

enum { INSIDE = 16 }; // the lower bits of a cell are its sides already followed

// For each cell, two bits a side: the EdgeKind there.
static Grid *mark_openings(const Map *map, int level) {
    Grid *kinds = grid_new(rect_grow(map_level_bounds(map, level), 1));
    grid_fill(kinds, kinds->bounds, 0);
    FOR_EACH (const Opening, opening, map->openings) {
        if (opening->level != level)
            continue;
        bool is_gap =
            opening->kind == SYMBOL_OPEN && !link_at(map->graph, opening->link)->way.secret;
        int kind = is_gap ? EDGE_GAP : EDGE_OPENING;
        Rect cells = opening_cells(opening);
        FOR_CELLS (cell, cells) {
            Point beyond = point_step(cell, opening->side);
            grid_set(kinds, cell, grid_get(kinds, cell) | kind << 2 * opening->side);
            grid_set(kinds, beyond,
                     grid_get(kinds, beyond) | kind << 2 * side_opposite(opening->side));
        }
    }
    return kinds;
}

static bool is_inside(const Grid *cells, Point cell) {
    return grid_get(cells, cell) != NONE;
}

static bool is_under(const Space *space, Point cell) {
    FOR_EACH (const Point, under, space->floor.under)
        if (point_equal(*under, cell))
            return true;
    return false;
}

static GArray *follow_edge(const Space *space, Grid *cells, const Grid *kinds, Point cell,
                           Side side) {
    GArray *corners = ARRAY_OF(Corner);
    while (!(grid_get(cells, cell) & 1 << side)) {
        grid_set(cells, cell, grid_get(cells, cell) | 1 << side);
        Side heading = side_turn(side, 1);

        Corner corner = {.at = along_side(cell, side, 0),
                         .edge =
                             is_under(space, cell) ? EDGE_GAP : edge_kind_at(kinds, cell, side)};
        g_array_append_val(corners, corner);
        Point ahead = point_step(cell, heading);
        if (!is_inside(cells, ahead)) {
            side = heading;
        } else if (is_inside(cells, point_step(ahead, side))) {
            cell = point_step(ahead, side);
            side = side_turn(side, -1);
        } else {
            cell = ahead;
        }
    }
    return corners;
}

// A corner stays square where it meets another space, or where something fills it.
static Grid *mark_chamfer_cells(const Map *map, int level) {
    Grid *cells = map_owners(map, level, 0);
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == level &&
            (feature->kind == SYMBOL_STAIRS || symbol_info(feature->kind)->is_shallow))
            grid_fill(cells, feature->cells, G_MAXINT);
    return cells;
}

static bool stands_free(const Grid *cells, Vec corner) {
    Rect around = box_cells(box_around(corner, 1, 1));
    int owner = NONE;
    FOR_CELLS (cell, around) {
        int here = grid_get(cells, cell);
        if (here == G_MAXINT || (here != NONE && owner != NONE && here != owner))
            return false;
        owner = MAX(owner, here);
    }
    return true;
}

static GArray *chamfer(const GArray *corners, const Grid *cells) {
    static const double CUT = 0.3;
    GArray *cut = ARRAY_OF(Corner);
    int count = length_of(corners);
    for (int i = 0; i < count; i++) {
        Corner before = AT(corners, Corner, (i + count - 1) % count);
        Corner corner = AT(corners, Corner, i);
        Vec after = AT(corners, Corner, (i + 1) % count).at;
        if (before.edge == EDGE_WALL && corner.edge == EDGE_WALL && before.at.x != after.x &&
            before.at.y != after.y && stands_free(cells, corner.at)) {
            g_array_append_vals(cut, &(Corner){vec_between(corner.at, before.at, CUT), EDGE_WALL},
                                1);
            corner.at = vec_between(corner.at, after, CUT);
        }
        g_array_append_val(cut, corner);
    }
    return cut;
}

// Takes over `corners`. `chamfers` is NULL for square corners.
static GArray *refine(const Space *space, GArray *corners, bool is_outer, const Grid *chamfers,
                      const Grid *anchors) {
    GArray *refined = NULL;
    if (is_outer && space->floor.outline->len)
        refined = contour_of_outline(space->floor.outline, corners);
    else if (space->floor.shape == SHAPE_CAVE)
        refined = contour_of_cave(space, corners, anchors);
    else if (is_outer && !shape_is_square_cut(space->floor.shape))
        refined = contour_of_shape(space, corners);
    if (!refined && chamfers)
        refined = chamfer(corners, chamfers);
    if (refined)
        g_array_unref(corners);
    return refined ? refined : corners;
}

GArray *outline_level(const Map *map, int level, bool chamfers) {
    GArray *rings = rings_new();
    g_autoptr(Grid) kinds = mark_openings(map, level);
    g_autoptr(Grid) chamfer_cells = chamfers ? mark_chamfer_cells(map, level) : NULL;
    g_autoptr(Grid) cuts = find_cuts(map, level);
    g_autoptr(Grid) anchors = find_cave_anchors(map, level);
    for (int i = 0; i < space_count(map->graph); i++) {
        const Space *space = space_at(map->graph, i);
        if (space->floor.level != level)
            continue;
        g_autoptr(GPtrArray) loops = cuts ? outline_cut_space(map, space, cuts, kinds) : NULL;
        for (guint j = 0; loops && j < loops->len; j++)
            rings_add(rings, i, g_array_ref(loops->pdata[j]));
        if (loops)
            continue;
        g_autoptr(Grid) cells = space_grid(space, INSIDE);
        guint first_ring = rings->len;
        FOR_CELLS (cell, cells->bounds)
            FOR_SIDES (side)
                if (is_inside(cells, cell) && !is_inside(cells, point_step(cell, side)) &&
                    !(grid_get(cells, cell) & 1 << side))
                    rings_add(rings, i,
                              refine(space, follow_edge(space, cells, kinds, cell, side),
                                     rings->len == first_ring, chamfer_cells, anchors));
    }
    if (!graph_is_country(map->graph))
        trim_overlaps(map->graph, rings);
    return rings;
}

bool *find_square_cut_spaces(const Map *map, int level) {
    g_autoptr(Grid) cuts = find_cuts(map, level);
    bool *flags = g_new0(bool, space_count(map->graph));
    for (int i = 0; i < space_count(map->graph); i++) {
        const Space *space = space_at(map->graph, i);
        flags[i] = space->floor.level == level && shape_is_square_cut(space->floor.shape) &&
                   !space->floor.outline->len;
        FOR_EACH (const Rect, cells, space->floor.cells)
            flags[i] = flags[i] && (!cuts || grid_is_all(cuts, *cells, NONE));
    }
    return flags;
}
