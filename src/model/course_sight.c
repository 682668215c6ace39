#include "model/course_sight.h"

#include <math.h>

static bool is_cell_in_sight(const Grid *owners, const bool *spaces, Point cell) {
    return grid_get(owners, cell) != NONE && spaces[grid_get(owners, cell)];
}

// A stream shows wherever it wets the floor, and the others where their middle is on it.
static bool is_point_in_sight(const Course *course, int index, const Grid *owners,
                              const bool *spaces) {
    const CoursePoint *point = course_point(course, index);
    if (course->kind == COURSE_STREAM && point->is_covered)
        return false;
    if (!course_is_natural(course->kind) || point->is_covered)
        return is_cell_in_sight(owners, spaces, course_cell(course, index));
    // The odd figure keeps a cell off the very edge, where rounding would decide.
    double reach = point->width / 2 + 0.5037;
    Rect near = rect_grow(rect_of_cell(course_cell(course, index)), (int)ceil(reach));
    FOR_CELLS (cell, near) {
        Vec gap = {cell.x + 0.5 - point->at.x, cell.y + 0.5 - point->at.y};
        if (gap.x * gap.x + gap.y * gap.y < reach * reach && is_cell_in_sight(owners, spaces, cell))
            return true;
    }
    return false;
}

// A part keeps the point beyond each of its ends, so that it leaves the floor as it truly does.
static Course cut_part(const Course *course, Span seen, const Grid *owners) {
    Course part = course_new(course->kind, course->level);
    int last = MIN(seen.last + 1, length_of(course->points) - 1);
    for (int i = MAX(seen.first - 1, 0); i <= last; i++) {
        CoursePoint point = *course_point(course, i);
        // Only a channel's outfall goes on in sight beyond the floor.
        if (!span_has(seen, i) && !course_is_natural(course->kind))
            point.is_covered |= grid_get(owners, course_cell(course, i)) != NONE;
        g_array_append_val(part.points, point);
    }
    return part;
}

static Course *find_part_near(GArray *parts, Rect cells) {
    FOR_EACH (Course, part, parts)
        if (rect_overlaps(course_bounds(part), cells))
            return part;
    return &AT(parts, Course, 0);
}

GArray *course_parts_in_sight(const Course *course, const Grid *owners, const bool *spaces) {
    GArray *parts = courses_new();
    int count = length_of(course->points);
    for (int first = 0; first < count; first++) {
        int end = first;
        while (end < count && is_point_in_sight(course, end, owners, spaces))
            end++;
        if (end > first)
            g_array_append_vals(parts, (Course[]){cut_part(course, (Span){first, end - 1}, owners)},
                                1);
        first = end;
    }
    FOR_EACH (const Bridge, bridge, course->bridges)
        if (parts->len &&
            is_cell_in_sight(owners, spaces, (Point){bridge->cells.x, bridge->cells.y}))
            g_array_append_vals(find_part_near(parts, bridge->cells)->bridges, bridge, 1);
    FOR_EACH (const Rect, basin, course->basins)
        if (parts->len && is_cell_in_sight(owners, spaces, (Point){basin->x, basin->y}))
            g_array_append_vals(find_part_near(parts, *basin)->basins, basin, 1);
    return parts;
}

void course_shift(Course *course, Point by) {
    FOR_EACH (CoursePoint, point, course->points)
        point->at = vec_shift_exactly(point->at, by);
    FOR_EACH (Bridge, bridge, course->bridges)
        bridge->cells = rect_shift(bridge->cells, by);
    FOR_EACH (Rect, basin, course->basins)
        *basin = rect_shift(*basin, by);
}
