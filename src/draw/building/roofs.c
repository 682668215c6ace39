#include "draw/building/roofs.h"

#include "model/storeys.h"

// The roof of a curved room is left plain.
static bool is_under_roof(const Graph *graph, int space, bool has_outbuildings) {
    const SpaceFloor *floor = space == NONE ? NULL : &space_at(graph, space)->floor;
    return floor &&
           (has_outbuildings ? !enclosure_is_open(floor->enclosure)
                             : floor->enclosure == ENCLOSURE_HOUSE) &&
           shape_is_square_cut(floor->shape) && !floor->outline->len;
}

Rect roof_patches(Rect cells) {
    return rect_grow((Rect){2 * cells.x, 2 * cells.y, 2 * cells.w, 2 * cells.h}, 1);
}

// Two sweeps, one each way, give the distance to the nearest corner that is 0.
static void raise_to_ridges(Grid *heights) {
    Rect all = heights->bounds;
    for (int step = 1; step >= -1; step -= 2) {
        FOR_CELLS (place, all) {
            Point at = step > 0 ? place
                                : (Point){2 * all.x + all.w - 1 - place.x,
                                          2 * all.y + all.h - 1 - place.y};
            int least = grid_get(heights, (Point){at.x - step, at.y});
            for (int aside = -1; aside <= 1; aside++)
                least = MIN(least, grid_get(heights, (Point){at.x + aside, at.y - step}));
            grid_set(heights, at, MIN(grid_get(heights, at), MAX(least, 0) + 1));
        }
    }
}

Roof *roof_new(const Map *map, int level, bool has_outbuildings) {
    if (level >= graph_ground_level(map->graph) || rect_is_empty(map_level_bounds(map, level)))
        return NULL;
    g_autoptr(Grid) storey = map_owners(map, level, 0);
    g_autoptr(Grid) below = map_owners(map, level + 1, 0);
    g_autoptr(Grid) covered = grid_new(roof_patches(below->bounds));
    Roof *roof = g_new(Roof, 1);
    *roof = (Roof){.shown = grid_new(covered->bounds),
                   .heights = grid_new(rect_grow(covered->bounds, 1))};
    FOR_CELLS (cell, below->bounds) {
        if (!is_under_roof(map->graph, grid_get(below, cell), has_outbuildings))
            continue;
        grid_fill(covered, roof_patches(rect_of_cell(cell)), 0);
        if (grid_get(storey, cell) == NONE)
            grid_fill(roof->shown, roof_patches(rect_of_cell(cell)), 0);
    }
    FOR_CELLS (corner, roof->heights->bounds)
        grid_set(roof->heights, corner,
                 grid_is_all(covered, (Rect){corner.x - 1, corner.y - 1, 2, 2}, 0) ? G_MAXINT : 0);
    raise_to_ridges(roof->heights);
    return roof;
}

void roof_free(Roof *roof) {
    if (!roof)
        return;
    g_free(roof->shown);
    g_free(roof->heights);
    g_free(roof);
}

bool roof_shows_at(const Roof *roof, Vec at) {
    return roof && grid_get(roof->shown, vec_cell((Vec){2 * at.x, 2 * at.y})) != NONE;
}

static int height_along(const Roof *roof, Point patch, Side side, double share) {
    return grid_get(roof->heights, vec_cell(along_side(patch, side, share)));
}

Side roof_slope(const Roof *roof, Point patch, Side side) {
    if (grid_get(roof->shown, patch) == NONE)
        return SIDE_NONE;
    int first = height_along(roof, patch, side, 0);
    int last = height_along(roof, patch, side, 1);
    if (first != last)
        return side_turn(side, first > last ? 1 : -1);
    Side far = side_opposite(side);
    int beyond = height_along(roof, patch, far, 0) + height_along(roof, patch, far, 1);
    return beyond >= 2 * first ? side : far;
}

static Vec on_patch(Point patch, Side side, double share) {
    Vec at = along_side(patch, side, share);
    return (Vec){at.x / 2, at.y / 2};
}

static Vec middle_of(Point patch) {
    return (Vec){patch.x / 2.0 + 0.25, patch.y / 2.0 + 0.25};
}

static bool is_all_one_slope(const Roof *roof, Point patch, Side slope) {
    FOR_SIDES (side)
        if (roof_slope(roof, patch, side) != slope)
            return false;
    return true;
}

// Whole patches are joined into rows, which an SVG holds in far fewer bytes.
static void add_slope(const Pen *pen, const Roof *roof, Rect near, Side slope) {
    FOR_CELLS (patch, near) {
        if (!is_all_one_slope(roof, patch, slope)) {
            FOR_SIDES (side)
                if (roof_slope(roof, patch, side) == slope)
                    pen_add_polygon(pen,
                                    (Vec[]){on_patch(patch, side, 0), on_patch(patch, side, 1),
                                            middle_of(patch)},
                                    3);
        } else if (patch.x == near.x ||
                   !is_all_one_slope(roof, point_step(patch, SIDE_WEST), slope)) {
            int length = 1;
            while (is_all_one_slope(roof, point_move(patch, SIDE_EAST, length), slope))
                length++;
            cairo_rectangle(pen->cr, patch.x / 2.0, patch.y / 2.0, length / 2.0, 0.5);
        }
    }
}

static void add_between(const Pen *pen, Vec from, Vec to) {
    pen_add_line(pen, from.x, from.y, to.x, to.y);
}

// Each course of tiles is drawn whole, from the patch at which it starts.
static void add_courses(const Pen *pen, const Roof *roof) {
    FOR_CELLS (patch, roof->shown->bounds) {
        FOR_SIDES (side) {
            Side along = side_turn(side, 1);
            int length = 0;
            while (roof_slope(roof, point_move(patch, along, -1), side) != side &&
                   roof_slope(roof, point_move(patch, along, length), side) == side)
                length++;
            if (length)
                add_between(pen, on_patch(patch, side, 0), on_patch(patch, side, length));
        }
    }
}

static void add_hips_and_eaves(const Pen *pen, const Roof *roof, Rect near) {
    FOR_CELLS (patch, near) {
        FOR_SIDES (side) {
            Side slope = roof_slope(roof, patch, side);
            if (slope != roof_slope(roof, patch, side_turn(side, 1)))
                add_between(pen, on_patch(patch, side, 1), middle_of(patch));
            if (slope < roof_slope(roof, point_step(patch, side), side_opposite(side)))
                add_between(pen, on_patch(patch, side, 0), on_patch(patch, side, 1));
        }
    }
}

// Light falls from the north-west.
void roof_paint(const Pen *pen, const Roof *roof, Colour tiles, bool is_shaded, Box visible) {
    static const double SHADES[SIDE_COUNT] = {
        [SIDE_NORTH] = 0, [SIDE_WEST] = 0.03, [SIDE_EAST] = 0.1, [SIDE_SOUTH] = 0.14};
    Colour ink = pen->style->colours[COLOUR_INK];
    Rect near = rect_intersection(roof->shown->bounds, roof_patches(box_cells(visible)));
    if (rect_is_empty(near))
        return;
    FOR_SIDES (slope) {
        add_slope(pen, roof, near, slope);
        pen_use(pen, colour_mix(tiles, ink, is_shaded ? SHADES[slope] : 0));
        cairo_fill(pen->cr);
    }
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    if (is_shaded)
        add_courses(pen, roof);
    pen_use(pen, colour_mix(tiles, ink, 0.3));
    cairo_set_line_width(pen->cr, 0.018);
    cairo_stroke(pen->cr);
    add_hips_and_eaves(pen, roof, near);
    pen_use(pen, colour_mix(tiles, ink, 0.6));
    cairo_set_line_width(pen->cr, 0.04);
    cairo_stroke(pen->cr);
}
