// What lies along a course: rails, gratings, and the stones on its banks.
#ifndef ROLLMAP_DRAW_CANVAS_COURSE_WORKS_H
#define ROLLMAP_DRAW_CANVAS_COURSE_WORKS_H

#include "draw/canvas/canvas.h"

void paint_course_works(Canvas *canvas);

#endif
