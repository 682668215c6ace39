#include "draw/course/course_sample.h"

#include "draw/course/course_paint.h"

bool course_needs_legend(const CourseFigure *figure) {
    if (figure->kind == COURSE_RAILS)
        return figure->props->len > 0;
    FOR_EACH (const Ribbon, ribbon, figure->ribbons)
        if (ribbon->is_covered || figure->kind == COURSE_CHASM)
            return true;
    return false;
}

void course_paint_sample(const Pen *pen, CourseKind kind) {
    static const double SCALE = 0.55;
    bool is_covered = kind == COURSE_STREAM || kind == COURSE_CHANNEL;
    g_auto(Course) course = course_new(kind, 1);
    for (int i = -1; i <= 1; i++) {
        CoursePoint point = {.at = {kind == COURSE_RAILS ? 0.5 * i : i, 0},
                             .width = kind == COURSE_CHASM ? 1.4 : 1,
                             .is_covered = is_covered};
        g_array_append_val(course.points, point);
    }
    g_autoptr(Grid) rock = grid_new((Rect){0});
    CourseFigure figure = course_figure_new(&course, NULL, rock);
    if (kind == COURSE_RAILS)
        g_array_append_vals(figure.props, &(Stroke){{0, -0.65}, {0, 0.65}}, 1);
    g_autoptr(GArray) figures = ARRAY_OF(CourseFigure);
    g_array_append_val(figures, figure);
    Box all = box_around((Vec){0, 0}, 4, 4);
    cairo_save(pen->cr);
    cairo_scale(pen->cr, SCALE, SCALE);

    courses_paint(pen, figures, all);
    cairo_restore(pen->cr);
    course_figure_clear(&figure);
}
