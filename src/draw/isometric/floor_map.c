#include "draw/isometric/floor_map.h"

#include "draw/course/course_figure.h"
#include "draw/isometric/projection.h"
#include "draw/outline/ring_grid.h"

// A dug passage has rock before it, and is no room.
static bool is_cramped(const Graph *graph, const Space *space) {
    enum { LARGEST_CRAMPED = 6, LARGEST_BETWEEN_PARTITIONS = 12 };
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
        .spaces = ring_grid_new(rect_grow(plan->cells, 2)),
        .courses = ring_grid_new(plan->courses->len ? rect_grow(plan->cells, 2) : (Rect){0}),
        .is_cramped = g_new0(bool, space_count(graph))};
    ring_grid_add(floors.spaces, plan->rings, NONE);
    FOR_EACH (const CourseFigure, course, plan->courses) {
        g_autoptr(GArray) rings = rings_of_course(course);
        ring_grid_add(floors.courses, rings, (int)course->kind);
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

int floor_at(const FloorMap *floors, Vec at) {
    return ring_grid_at(floors->spaces, at);
}

int course_at(const FloorMap *floors, Vec at) {
    return ring_grid_at(floors->courses, at);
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
