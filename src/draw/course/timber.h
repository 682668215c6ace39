// What is built of wood along a course: bridges, rails and props.
#ifndef ROLLMAP_DRAW_COURSE_TIMBER_H
#define ROLLMAP_DRAW_COURSE_TIMBER_H

#include "draw/course/course_figure.h"
#include "draw/pen/pen.h"

void bridge_paint(const Pen *pen, Box deck, Axis axis);
void rails_paint(const Pen *pen, const CourseFigure *figure, Box visible);
// Adds to the path the line that runs so far to the right of a ribbon's middle.
void ribbon_add_line(const Pen *pen, const Ribbon *ribbon, double aside);

#endif
