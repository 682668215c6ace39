// Paints courses, from an array of CourseFigure.
#ifndef ROLLMAP_DRAW_COURSE_COURSE_PAINT_H
#define ROLLMAP_DRAW_COURSE_COURSE_PAINT_H

#include "draw/course/course_figure.h"
#include "draw/pen/pen.h"

// What shows only in the rock, since the floor will cover it: the sides of a gorge, and a stream
// that has dived.
void courses_paint_in_rock(const Pen *pen, const GArray *figures, Box visible);
// All the rest, over rock and floor alike.
void courses_paint(const Pen *pen, const GArray *figures, Box visible);
// Clips to all within `near` but the doorways that courses pass, so that an arch hides nothing.
void courses_clip_doorways(const Pen *pen, const GArray *figures, Box near);

#endif
