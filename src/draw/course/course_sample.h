// What a legend shows of courses.
#ifndef ROLLMAP_DRAW_COURSE_COURSE_SAMPLE_H
#define ROLLMAP_DRAW_COURSE_COURSE_SAMPLE_H

#include "draw/course/course_figure.h"
#include "draw/pen/pen.h"

// Open water and bare rails explain themselves.
bool course_needs_legend(const CourseFigure *figure);
// The part of a kind that does not, about a cell wide round 0,0.
void course_paint_sample(const Pen *pen, CourseKind kind);

#endif
