// What lies along a course: bridges, rails, gratings, and the stones on its banks.
#ifndef ROLLMAP_DRAW_CANVAS_COURSE_WORKS_H
#define ROLLMAP_DRAW_CANVAS_COURSE_WORKS_H

#include "draw/canvas/canvas.h"

void paint_course_works(Canvas *canvas);
// It is walked along the quad's first side.
void paint_bridge(const Canvas *canvas, Quad deck, uint64_t variety);

#endif
