#include "draw/isometric/floor_map.h"

#include "draw/course/course_figure.h"
#include "draw/isometric/projection.h"
#include "draw/outline/polygon.h"

enum { PARTS_PER_CELL = 4 };

// A space's rings follow one another, and are filled together so that its holes stay open.
void grid_fill_rings(Grid *grid, const GArray *rings, double scale, bool is_on_paper, int other) {
    g_autoptr(GArray) edges = ARRAY_OF(Stroke);
    for (int i = 0; i < length_of(rings); i++) {
        const Ring *ring = &AT(rings, Ring, i);
        for (int j = 0; j < length_of(ring->corners); j++) {
            Stroke edge = ring_edge(ring, j);
            edge = is_on_paper ? (Stroke){project_at(edge.from, 0), project_at(edge.to, 0)} : edge;
            g_array_append_val(edges, edge);
        }
        if (i + 1 < length_of(rings) && ring->space != NONE && ring[1].space == ring->space)
            continue;
        grid_fill_within(grid, edges, scale, ring->space == NONE ? other : ring->space);
        g_array_set_size(edges, 0);
    }
}

static Grid *grid_of_parts(Rect cells) {
    return grid_new((Rect){PARTS_PER_CELL * cells.x, PARTS_PER_CELL * cells.y,
                           PARTS_PER_CELL * cells.w, PARTS_PER_CELL * cells.h});
}

// A dug passage has rock before it, and is no room.
static bool is_cramped(const Graph *graph, const Space *space) {
    enum { LARGEST_CRAMPED = 6, LARGEST_BETWEEN_PARTITIONS = 10 };
    Rect bounds = space_bounds(space);
    bool has_partitions = graph_shares_walls(graph);
    int cells = space_cell_count(space);
    int breadth = (cells + MAX(bounds.w, bounds.h) - 1) / MAX(MAX(bounds.w, bounds.h), 1);
    return (space->identity.number || space->identity.kind == SPACE_ROOM) &&
           (has_partitions ? cells <= LARGEST_BETWEEN_PARTITIONS || breadth <= 2
                           : cells <= LARGEST_CRAMPED || breadth == 1);
}

static Vec middle_of(Point cell) {
    return (Vec){cell.x + 0.5, cell.y + 0.5};
}

static bool parts_two_built_spaces(const Graph *graph, const FloorMap *floors, Point cell) {
    for (Side side = SIDE_NORTH; side <= SIDE_EAST; side++) {
        int one = floor_at(floors, vec_move(middle_of(cell), side, 0.65));
        int other = floor_at(floors, vec_move(middle_of(cell), side, -0.65));
        if (one != NONE && other != NONE && one != other &&
            shape_is_square_cut(space_at(graph, one)->floor.shape) &&
            shape_is_square_cut(space_at(graph, other)->floor.shape))
            return true;
    }
    return false;
}

// A narrow gap or a small hole would look like a passage or a pit, so the rock is left in there.
static Grid *find_pockets(const Graph *graph, const Plan *plan, const FloorMap *floors) {
    enum { LARGEST_POCKET = 14, OTHER = IN_POCKET + 1, MEASURED };
    Grid *cells = grid_new(rect_grow(plan->cells, 1));
    FOR_CELLS (cell, cells->bounds) {
        if (plan->masonry || floor_at(floors, middle_of(cell)) != NONE)
            grid_set(cells, cell, OTHER);
        else if (parts_two_built_spaces(graph, floors, cell))
            grid_set(cells, cell, IN_POCKET);
    }
    FOR_CELLS (cell, cells->bounds)
        if (grid_get(cells, cell) == NONE)
            grid_flood(cells, cell,
                       grid_flood(cells, cell, MEASURED) <= LARGEST_POCKET &&
                               rect_has(plan->cells, cell)
                           ? IN_POCKET
                           : OTHER);
    return cells;
}

FloorMap floor_map_new(const Graph *graph, const Plan *plan) {
    FloorMap floors = {
        .spaces = grid_of_parts(rect_grow(plan->cells, 2)),
        .courses = grid_of_parts(plan->courses->len ? rect_grow(plan->cells, 2) : (Rect){0}),
        .is_cramped = g_new0(bool, space_count(graph))};
    grid_fill_rings(floors.spaces, plan->rings, PARTS_PER_CELL, false, NONE);
    FOR_EACH (const CourseFigure, course, plan->courses) {
        g_autoptr(GArray) rings = rings_of_course(course);
        grid_fill_rings(floors.courses, rings, PARTS_PER_CELL, false, (int)course->kind);
    }
    floors.pockets = find_pockets(graph, plan, &floors);
    FOR_EACH (const Ring, ring, plan->rings)
        floors.is_cramped[ring->space] = is_cramped(graph, space_at(graph, ring->space));
    return floors;
}

void floor_map_clear(FloorMap *floors) {
    g_free(floors->spaces);
    g_free(floors->courses);
    g_free(floors->pockets);
    g_free(floors->is_cramped);
}

static Point part_at(Vec at) {
    return vec_cell((Vec){PARTS_PER_CELL * at.x, PARTS_PER_CELL * at.y});
}

int floor_at(const FloorMap *floors, Vec at) {
    return grid_get(floors->spaces, part_at(at));
}

int course_at(const FloorMap *floors, Vec at) {
    return grid_get(floors->courses, part_at(at));
}

double clearance_behind(const FloorMap *floors, Vec from, double most) {
    static const double STEP = 0.125;
    for (int steps = 1; steps * STEP < most; steps++) {
        Vec at = vec_towards(from, (Vec){-1, -1}, steps * STEP + 0.05);
        if (floor_at(floors, at) != NONE)
            return steps * STEP;
    }
    return most;
}

bool hides_cramped_room(const FloorMap *floors, Vec at, double height, int own) {
    static const double STEP = 0.2;
    for (int steps = 1; steps * STEP < height * STEP_UP / (2 * STEP_DOWN); steps++) {
        int space = floor_at(floors, vec_towards(at, (Vec){-1, -1}, steps * STEP));
        if (space != NONE && space != own && floors->is_cramped[space])
            return true;
    }
    return false;
}
