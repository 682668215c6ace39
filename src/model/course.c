#include "model/course.h"

#include <math.h>

const char *const COURSE_NAMES[] = {[COURSE_STREAM] = "stream",
                                    [COURSE_CHASM] = "chasm",
                                    [COURSE_CHANNEL] = "channel",
                                    [COURSE_RAILS] = "rails",
                                    NULL};

// The share of a step by which an open part reaches towards a covered point.
static const double OPEN_SHARE = 0.4;

GArray *courses_new(void) {
    GArray *courses = ARRAY_OF(Course);
    g_array_set_clear_func(courses, (GDestroyNotify)course_clear);
    return courses;
}

Course course_new(CourseKind kind, int level) {
    return (Course){.kind = kind,
                    .level = level,
                    .points = ARRAY_OF(CoursePoint),
                    .bridges = ARRAY_OF(Bridge),
                    .basins = ARRAY_OF(Rect)};
}

Course course_copy(const Course *course) {
    Course copy = course_new(course->kind, course->level);
    copy.id = course->id;
    copy.text = course->text;
    append_all(copy.points, course->points);
    append_all(copy.bridges, course->bridges);
    append_all(copy.basins, course->basins);
    return copy;
}

void course_clear(Course *course) {
    g_clear_pointer(&course->points, g_array_unref);
    g_clear_pointer(&course->bridges, g_array_unref);
    g_clear_pointer(&course->basins, g_array_unref);
}

Point course_cell(const Course *course, int index) {
    Vec at = course_point(course, index)->at;
    return vec_cell(at);
}

static Rect cells_within(Vec at, double reach) {
    return rect_between((Point){(int)floor(at.x - reach), (int)floor(at.y - reach)},
                        (Point){(int)floor(at.x + reach), (int)floor(at.y + reach)});
}

Rect course_bounds(const Course *course) {
    Rect bounds = {0};
    FOR_EACH (const CoursePoint, point, course->points)
        bounds = rect_union(bounds, cells_within(point->at, point->width / 2));
    return bounds;
}

bool course_next_run(const Course *course, Span *run) {
    int count = length_of(course->points);
    if (run->last + 1 >= count)
        return false;
    run->first = ++run->last;
    bool is_covered = course_point(course, run->first)->is_covered;
    while (run->last + 1 < count && course_point(course, run->last + 1)->is_covered == is_covered)
        run->last++;
    return true;
}

// Whether the course goes on openly past a point, so that its edge is rounded there.
static bool is_joint(const Course *course, int index) {
    return index > 0 && index + 1 < length_of(course->points) &&
           !course_point(course, index - 1)->is_covered &&
           !course_point(course, index)->is_covered && !course_point(course, index + 1)->is_covered;
}

double course_distance(const Course *course, int index, Vec at) {
    const CoursePoint *from = course_point(course, index);
    const CoursePoint *to = course_point(course, index + 1);
    Vec run = {to->at.x - from->at.x, to->at.y - from->at.y};
    double share = ((at.x - from->at.x) * run.x + (at.y - from->at.y) * run.y) /
                   MAX(run.x * run.x + run.y * run.y, 1e-12);
    bool is_short =
        from->is_covered ? share < 1 - OPEN_SHARE : share < -OPEN_SHARE && !is_joint(course, index);
    bool is_past = to->is_covered ? share > OPEN_SHARE
                                  : share > 1 + OPEN_SHARE && !is_joint(course, index + 1);
    if (is_short || is_past)
        return INFINITY;
    share = CLAMP(share, 0, 1);
    Vec gap = {at.x - from->at.x - share * run.x, at.y - from->at.y - share * run.y};
    return sqrt(gap.x * gap.x + gap.y * gap.y) -
           (from->width + share * (to->width - from->width)) / 2;
}

Rect course_cells_near(const Course *course, int index) {
    const CoursePoint *from = course_point(course, index);
    const CoursePoint *to = course_point(course, index + 1);
    if (from->is_covered && to->is_covered)
        return (Rect){0};
    return rect_union(cells_within(from->at, from->width / 2 + 0.5),
                      cells_within(to->at, to->width / 2 + 0.5));
}
