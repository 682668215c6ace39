// Each step of a ribbon is a four-sided tract, listed under the cells that it touches. A wall near
// one is followed in small steps, and is left out from where it enters a tract to where it leaves.
#include "draw/course/wall_gaps.h"

#include "draw/outline/walls.h"

static const double STEP_CELLS = 0.05;
// A wall that only borders on a channel stays.
static const double INSET = 0.02;

typedef struct {
    Vec corners[4];
    int next; // in the same cell, or NONE
} Tract;

typedef struct {
    Grid *firsts;
    GArray *tracts; // of Tract
} Tracts;

static void add_tract(Tracts *all, const Rib *from, const Rib *to) {
    Tract tract = {{rib_edge(from, HAND_LEFT, INSET), rib_edge(to, HAND_LEFT, INSET),
                    rib_edge(to, HAND_RIGHT, INSET), rib_edge(from, HAND_RIGHT, INSET)},
                   NONE};
    Box box = box_around(from->at, 0, 0);
    for (int i = 0; i < COUNT_OF(tract.corners); i++)
        box = box_union(box, box_around(tract.corners[i], 0.01, 0.01));
    Rect cells = rect_intersection(box_cells(box), all->firsts->bounds);
    FOR_CELLS (cell, cells) {
        if (rect_is_empty(cells))
            return;
        tract.next = grid_get(all->firsts, cell);
        grid_set(all->firsts, cell, length_of(all->tracts));
        g_array_append_val(all->tracts, tract);
    }
}

// The end of a wall is drawn past its last point, so it must stop a little short.
static void add_doorway(Tracts *all, Box doorway) {
    Box box = box_grow(doorway, 0.08);
    Rib west = {
        .at = {box.x, box.y + box.h / 2}, .across = {0, 1}, .left = box.h / 2, .right = box.h / 2};
    Rib east = west;
    east.at.x += box.w;
    add_tract(all, &west, &east);
}

static bool triangle_has(Vec a, Vec b, Vec c, Vec at) {
    return stroke_side((Stroke){a, b}, at) >= 0 && stroke_side((Stroke){b, c}, at) >= 0 &&
           stroke_side((Stroke){c, a}, at) >= 0 && stroke_side((Stroke){a, b}, c) > 0;
}

static bool is_in_course(const Tracts *all, Vec at) {
    for (int i = grid_get(all->firsts, vec_cell(at)); i != NONE;
         i = AT(all->tracts, Tract, i).next) {
        const Vec *corners = AT(all->tracts, Tract, i).corners;
        if (triangle_has(corners[0], corners[1], corners[2], at) ||
            triangle_has(corners[0], corners[2], corners[3], at))
            return true;
    }
    return false;
}

// Ends the piece of wall in hand.
static void keep_piece(GArray *pieces, GArray *points) {
    if (points->len > 1) {
        WallLine piece = {.points = g_array_copy(points),
                          .box = box_around(AT(points, Vec, 0), 0, 0)};
        FOR_EACH (const Vec, point, points)
            piece.box = box_union(piece.box, box_around(*point, 0, 0));
        g_array_append_val(pieces, piece);
    }
    g_array_set_size(points, 0);
}

// Adds what is left of a wall to `pieces`, unless that is all of it.
static bool cut_wall(const Tracts *all, const WallLine *wall, GArray *pieces) {
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    int count = length_of(wall->points);
    bool is_inside = is_in_course(all, AT(wall->points, Vec, 0));
    bool is_cut = is_inside;
    g_array_append_vals(points, wall->points->data, !is_inside);
    for (int i = 1; i < count + wall->is_closed; i++) {
        Stroke edge = {AT(wall->points, Vec, i - 1), AT(wall->points, Vec, i % count)};
        Box box = box_union(box_around(edge.from, 0.01, 0.01), box_around(edge.to, 0.01, 0.01));
        int steps = grid_is_all(all->firsts, box_cells(box), NONE)
                        ? 0
                        : (int)ceil(vec_distance(edge.from, edge.to) / STEP_CELLS);
        for (int step = 1; step <= steps; step++) {
            Vec at = vec_between(edge.from, edge.to, (double)step / steps);
            if (is_in_course(all, at) == is_inside)
                continue;
            is_inside = !is_inside;
            is_cut = true;
            at = vec_snap(vec_between(edge.from, edge.to, (double)(step - is_inside) / steps));
            g_array_append_val(points, at);
            if (is_inside)
                keep_piece(pieces, points);
        }
        if (!is_inside)
            g_array_append_val(points, edge.to);
    }
    if (is_cut)
        keep_piece(pieces, points);
    return is_cut;
}

void open_walls_for_courses(GArray *walls, const GArray *figures, Rect cells) {
    if (!figures->len)
        return;
    g_autoptr(Grid) firsts = grid_new(rect_grow(cells, 2));
    g_autoptr(GArray) tracts = ARRAY_OF(Tract);
    Tracts all = {.firsts = firsts, .tracts = tracts};
    FOR_EACH (const CourseFigure, figure, figures)
        FOR_EACH (const Ribbon, ribbon, figure->ribbons)
            for (int i = 1;
                 figure->kind != COURSE_RAILS && !ribbon->is_covered && i < length_of(ribbon->ribs);
                 i++)
                add_tract(&all, ribbon_rib(ribbon, i - 1), ribbon_rib(ribbon, i));
    FOR_EACH (const CourseFigure, figure, figures)
        FOR_EACH (const Box, doorway, figure->doorways)
            add_doorway(&all, *doorway);
    g_autoptr(GArray) pieces = ARRAY_OF(WallLine);
    for (int i = length_of(walls) - 1; tracts->len && i >= 0; i--)
        if (cut_wall(&all, &AT(walls, WallLine, i), pieces))
            g_array_remove_index_fast(walls, i);
    append_all(walls, pieces);
}
