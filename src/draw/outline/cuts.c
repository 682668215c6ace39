// Each cell keeps a part of each side, and a cut cell gains a slanting or curved edge. What its
// neighbours do not share of these is the outline.
#include "draw/outline/cuts.h"

#include "draw/outline/closed_paths.h"

enum { WHOLE = -2, STEPS_PER_CURVE = 8 };
static const double HAIR = 1e-3;

typedef struct {
    const Map *map;
    const Grid *kinds;
    Grid *cells; // the mark that cuts each, or WHOLE; NONE outside the space
    GArray *steps;
} CutSpace;

// Along a side, clockwise, from 0 to 1.
typedef struct {
    double from, to;
} Stretch;

static bool is_cut(const Mark *mark) {
    return mark->kind == MARK_DIAGONAL || mark->kind == MARK_ARC;
}

Grid *find_cuts(const Map *map, int level) {
    Grid *cuts = NULL;
    for (int i = 0; i < length_of(map->marks); i++) {
        const Mark *mark = &AT(map->marks, Mark, i);
        if (mark->level != level || !is_cut(mark))
            continue;
        cuts = cuts ? cuts : grid_new(map_level_bounds(map, level));
        grid_fill(cuts, mark_cells(mark), i);
    }
    return cuts;
}

// The corner opposite the one that is cut off.
static Vec pivot_of(const Mark *mark) {
    Vec middle = box_centre(box_of_rect(mark_cells(mark)));
    double half = mark->size.w / 2.0;
    return vec_move(vec_move(middle, mark->facing, -half), side_turn(mark->facing, 1), -half);
}

static double reach_of(const Mark *mark, Vec at) {
    Vec pivot = pivot_of(mark);
    return mark->kind == MARK_ARC ? vec_distance(pivot, at)
                                  : fabs(at.x - pivot.x) + fabs(at.y - pivot.y);
}

static Stretch floor_along(const CutSpace *cut_space, Point cell, Side side) {
    int index = grid_get(cut_space->cells, cell);
    if (index < 0)
        return (Stretch){0, index == WHOLE};
    const Mark *mark = &AT(cut_space->map->marks, Mark, index);
    Vec start = along_side(cell, side, 0);
    Vec end = along_side(cell, side, 1);
    bool starts_nearer = reach_of(mark, start) < reach_of(mark, end);
    Vec near = starts_nearer ? start : end;
    Vec pivot = pivot_of(mark);
    double along = fabs(side_is_east_or_west(side) ? near.y - pivot.y : near.x - pivot.x);
    double aside = fabs(side_is_east_or_west(side) ? near.x - pivot.x : near.y - pivot.y);
    double radius = mark->size.w;
    double reach =
        mark->kind == MARK_ARC ? sqrt(fmax(radius * radius - aside * aside, 0)) : radius - aside;
    double kept = CLAMP(reach - along, 0, 1);
    return starts_nearer ? (Stretch){0, kept} : (Stretch){1 - kept, 1};
}

// A cut gives way to a door, and an arc to floor that runs on through it.
static bool must_stay_whole(const CutSpace *cut_space, const Grid *cuts, Point cell) {
    bool is_arc = AT(cut_space->map->marks, Mark, grid_get(cuts, cell)).kind == MARK_ARC;
    double kept = 0;
    FOR_SIDES (side) {
        Stretch floor = floor_along(cut_space, cell, side);
        Point beyond = point_step(cell, side);
        bool runs_on =
            is_arc && grid_get(cut_space->cells, beyond) != NONE && grid_get(cuts, beyond) == NONE;
        if (floor.to - floor.from < 1 &&
            (runs_on || edge_kind_at(cut_space->kinds, cell, side) != EDGE_WALL))
            return true;
        kept += floor.to - floor.from;
    }
    return kept < HAIR || kept > SIDE_COUNT - HAIR;
}

static void add_step(const CutSpace *cut_space, Vec from, Vec to, EdgeKind edge) {
    Segment step = {.from = {from, edge}, .to = to};
    if (vec_distance(from, to) > HAIR)
        g_array_append_val(cut_space->steps, step);
}

static void add_curve(const CutSpace *cut_space, const Mark *mark, Vec from, Vec to) {
    int steps = mark->kind == MARK_ARC ? STEPS_PER_CURVE : 1;
    Vec pivot = pivot_of(mark);
    Vec last = from;
    for (int i = 1; i < steps; i++) {
        Vec chord = vec_between(from, to, (double)i / steps);
        Vec next = vec_between(pivot, chord, mark->size.w / reach_of(mark, chord));
        add_step(cut_space, last, next, EDGE_WALL);
        last = next;
    }
    add_step(cut_space, last, to, EDGE_WALL);
}

static void add_cell(const CutSpace *cut_space, Point cell) {
    Vec ends[SIDE_COUNT][2];
    int count = 0;
    FOR_SIDES (side) {
        Stretch own = floor_along(cut_space, cell, side);
        Stretch other = floor_along(cut_space, point_step(cell, side), side_opposite(side));
        if (own.to - own.from < HAIR)
            continue;
        Vec start = ends[count][0] = along_side(cell, side, own.from);
        Vec end = ends[count++][1] = along_side(cell, side, own.to);
        EdgeKind edge = edge_kind_at(cut_space->kinds, cell, side);
        add_step(cut_space, start, along_side(cell, side, CLAMP(1 - other.to, own.from, own.to)),
                 edge);
        add_step(cut_space, along_side(cell, side, CLAMP(1 - other.from, own.from, own.to)), end,
                 edge);
    }
    for (int i = 0; i < count; i++)
        if (vec_distance(ends[i][1], ends[(i + 1) % count][0]) > HAIR)
            add_curve(cut_space, &AT(cut_space->map->marks, Mark, grid_get(cut_space->cells, cell)),
                      ends[i][1], ends[(i + 1) % count][0]);
}

GPtrArray *outline_cut_space(const Map *map, const Space *space, const Grid *cuts,
                             const Grid *kinds) {
    g_autoptr(Grid) cells = space_grid(space, WHOLE);
    g_autoptr(GArray) steps = ARRAY_OF(Segment);
    CutSpace cut_space = {.map = map, .kinds = kinds, .cells = cells, .steps = steps};
    bool has_cut = false;
    FOR_CELLS (cell, cells->bounds) {
        if (grid_get(cells, cell) == NONE || grid_get(cuts, cell) == NONE)
            continue;
        grid_set(cells, cell, grid_get(cuts, cell));
        if (must_stay_whole(&cut_space, cuts, cell))
            grid_set(cells, cell, WHOLE);
        else
            has_cut = true;
    }
    if (!has_cut)
        return NULL;
    FOR_CELLS (cell, cells->bounds)
        if (grid_get(cells, cell) != NONE)
            add_cell(&cut_space, cell);
    return join_into_loops(steps);
}
