#include "course/cover.h"

#include <math.h>

// What a point touches, if not one ward or only rock.
enum { TOUCHES_TOO_MUCH = -2 };
enum { SHORTEST_RUN = 3, SHORTEST_GORGE = 4 };
static const double WALL_REACH = 0.35; // of rock that must stand between a course and a stranger

// One cell long.
static Vec heading_at(const Course *course, int index) {
    Vec from = course_point(course, MAX(index - 1, 0))->at;
    Vec to = course_point(course, MIN(index + 1, length_of(course->points) - 1))->at;
    double length = sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    return length > 0 ? (Vec){(to.x - from.x) / length, (to.y - from.y) / length} : (Vec){1, 0};
}

// The cells that a slice across the course comes near, as an array of Point.
static void list_slice(const Course *course, int index, GArray *cells) {
    static const double HALF_SLICE = 0.8037;
    const CoursePoint *point = course_point(course, index);
    Vec heading = heading_at(course, index);
    double reach = point->width / 2 + 0.5 + WALL_REACH + 0.0037;
    Rect near = rect_grow(rect_of_cell(course_cell(course, index)), (int)ceil(reach));
    g_array_set_size(cells, 0);
    FOR_CELLS (cell, near) {
        Vec gap = {cell.x + 0.5 - point->at.x, cell.y + 0.5 - point->at.y};
        if (fabs(gap.x * heading.x + gap.y * heading.y) < HALF_SLICE &&
            fabs(gap.x * heading.y - gap.y * heading.x) < reach)
            g_array_append_val(cells, cell);
    }
}

static int find_touched(const Bed *bed, const GArray *slice) {
    int touched = NONE;
    FOR_EACH (const Point, cell, slice) {
        int space = grid_get(bed->owners, *cell);
        int ward = space == NONE ? touched : bed->wards[space];
        if (bed_has(bed, *cell, BED_BY_WAY) || (touched != NONE && ward != touched))
            return TOUCHES_TOO_MUCH;
        touched = ward;
    }
    return touched;
}

static void cover_span(Course *course, Span span) {
    for (int i = span.first; i <= span.last; i++)
        course_point(course, i)->is_covered = true;
}

// It closes halfway through the rock between two wards.
static void part_wards(Course *course, const int *touched) {
    int last = NONE; // the latest point of this open run that touched a ward
    for (int i = 0; i < length_of(course->points); i++) {
        if (course_point(course, i)->is_covered)
            last = NONE;
        if (course_point(course, i)->is_covered || touched[i] == NONE)
            continue;
        if (last != NONE && touched[last] != touched[i])
            cover_span(course, (Span){(last + i) / 2, (last + i + 1) / 2});
        last = course_point(course, i)->is_covered ? NONE : i;
    }
}

// A run that only grazes a space would leave a hole in its wall, and a short one would be a puddle.
static void cover_scraps(const Bed *bed, Course *course, const int *touched) {
    for (Span run = BEFORE_COURSE; course_next_run(course, &run);) {
        bool enters = false;
        for (int i = run.first; i <= run.last; i++)
            enters |= grid_get(bed->owners, course_cell(course, i)) != NONE;
        for (int i = run.first; !enters && i <= run.last; i++)
            course_point(course, i)->is_covered |= touched[i] != NONE;
    }
    for (Span run = BEFORE_COURSE; course_next_run(course, &run);) {
        bool is_gorge = true;
        for (int i = run.first; i <= run.last; i++)
            is_gorge &= touched[i] == NONE;
        if (run.last - run.first + 1 < (is_gorge ? SHORTEST_GORGE : SHORTEST_RUN))
            cover_span(course, run);
    }
}

void cover_between_spaces(const Bed *bed, Course *course) {
    g_autofree int *touched = ints_new(length_of(course->points), NONE);
    g_autoptr(GArray) slice = ARRAY_OF(Point);
    for (int i = 0; i < length_of(course->points); i++) {
        list_slice(course, i, slice);
        touched[i] = find_touched(bed, slice);
        course_point(course, i)->is_covered |= touched[i] == TOUCHES_TOO_MUCH;
    }
    part_wards(course, touched);
    cover_scraps(bed, course, touched);
}

bool cover_in_space(const Bed *bed, Course *course, int space) {
    g_autoptr(GArray) slice = ARRAY_OF(Point);
    bool has_covered = false;
    for (int i = 0; i < length_of(course->points); i++) {
        CoursePoint *point = course_point(course, i);
        if (point->is_covered)
            continue;
        point->is_covered = grid_get(bed->owners, course_cell(course, i)) == space;
        g_array_set_size(slice, 0);
        if (course_is_natural(course->kind))
            list_slice(course, i, slice);
        FOR_EACH (const Point, cell, slice)
            point->is_covered |= grid_get(bed->owners, *cell) == space;
        has_covered |= point->is_covered;
    }
    for (int i = length_of(course->basins) - 1; i >= 0; i--) {
        Rect basin = AT(course->basins, Rect, i);
        if (grid_get(bed->owners, (Point){basin.x, basin.y}) != space)
            continue;
        g_array_remove_index(course->basins, i);
        has_covered = true;
    }
    if (has_covered && course_is_natural(course->kind))
        cover_between_spaces(bed, course);
    return has_covered;
}
