#include "model/footing.h"

// How far outside a course the middle of a cell may lie. These are no whole hundredths, as places
// are, so that rounding decides nothing and a turned map has the same cells.
static const double WET_WITHIN = 0.1037;
static const double BRINK_WITHIN = 0.4837;

static void add_bits(Grid *footing, Point cell, int bits) {
    grid_set(footing, cell, grid_get(footing, cell) | bits);
}

static int bits_of(CourseKind kind) {
    if (kind == COURSE_RAILS)
        return FOOTING_RAILS;
    return kind == COURSE_CHASM ? FOOTING_VOID : FOOTING_WATER;
}

// A basin has two round ends, which meet in a circle if it is square. The figures are in half
// cells.
static bool basin_wets(Rect basin, Point cell) {
    Point middle = rect_double_centre(basin);
    int radius = MIN(basin.w, basin.h);
    int x = MAX(ABS(2 * cell.x + 1 - middle.x) - (basin.w - radius), 0);
    int y = MAX(ABS(2 * cell.y + 1 - middle.y) - (basin.h - radius), 0);
    return x * x + y * y < radius * radius;
}

void footing_add_course(Grid *footing, const Grid *owners, const Course *course) {
    for (int i = 0; i + 1 < length_of(course->points); i++) {
        Rect near = course_cells_near(course, i);
        FOR_CELLS (cell, near) {
            if (grid_get(owners, cell) == NONE)
                continue;
            double distance = course_distance(course, i, (Vec){cell.x + 0.5, cell.y + 0.5});
            if (distance < BRINK_WITHIN)
                add_bits(footing, cell,
                         distance < WET_WITHIN ? bits_of(course->kind) : FOOTING_BRINK);
        }
    }
    FOR_EACH (const Rect, basin, course->basins) {
        Rect cells = rect_intersection(*basin, owners->bounds);
        FOR_CELLS (cell, cells)
            if (grid_get(owners, cell) != NONE)
                add_bits(footing, cell, basin_wets(*basin, cell) ? FOOTING_WATER : FOOTING_BRINK);
    }
}

Rect bridge_landing(Bridge bridge, bool is_forward) {
    Side forward = bridge.axis == AXIS_X ? SIDE_EAST : SIDE_SOUTH;
    Side side = is_forward ? forward : side_opposite(forward);
    return rect_move(rect_edge(bridge.cells, side), side, 1);
}

void footing_add_bridge(Grid *footing, Bridge bridge) {
    FOR_CELLS (cell, bridge.cells)
        grid_set(footing, cell, (grid_get(footing, cell) & ~FOOTING_GAP) | FOOTING_BRIDGE);
    for (int end = 0; end < 2; end++) {
        Rect landing = bridge_landing(bridge, end);
        FOR_CELLS (cell, landing)
            add_bits(footing, cell, FOOTING_LANDING);
    }
}

Grid *map_footing(const Map *map, int level, const Grid *owners) {
    Grid *footing = grid_new(owners->bounds);
    grid_fill(footing, footing->bounds, 0);
    FOR_EACH (const Course, course, map->courses)
        if (course->level == level)
            footing_add_course(footing, owners, course);
    FOR_EACH (const Course, course, map->courses)
        for (int i = 0; course->level == level && i < length_of(course->bridges); i++)
            footing_add_bridge(footing, AT(course->bridges, Bridge, i));
    return footing;
}

bool pillar_stands_in_basin(const Map *map, const Feature *feature) {
    bool is_in_basin = false;
    FOR_EACH (const Course, course, map->courses) {
        if (feature->kind != SYMBOL_PILLAR || course->level != feature->level)
            continue;
        FOR_EACH (const Rect, basin, course->basins)
            is_in_basin |= rect_contains(*basin, feature->cells);
        FOR_EACH (const Bridge, bridge, course->bridges)
            if (rect_overlaps(bridge->cells, feature->cells))
                return false;
    }
    return is_in_basin;
}

const Course *find_course_across(const Map *map, const Grid *owners, int space) {
    FOR_EACH (const Course, course, map->courses) {
        if (course->kind == COURSE_RAILS ||
            course->level != space_at(map->graph, space)->floor.level)
            continue;
        for (int i = 0; i < length_of(course->points); i++)
            if ((!course_point(course, i)->is_covered || course->kind == COURSE_CHANNEL) &&
                grid_get(owners, course_cell(course, i)) == space)
                return course;
    }
    return NULL;
}

bool has_foul_water(const Map *map, const Grid *owners, int space) {
    const Course *course = space == NONE ? NULL : find_course_across(map, owners, space);
    return course && course->kind == COURSE_CHANNEL;
}
