// Bridges of planks, rope, masonry and living rock.
#ifndef ROLLMAP_DRAW_CANVAS_CROSSINGS_H
#define ROLLMAP_DRAW_CANVAS_CROSSINGS_H

#include "draw/canvas/canvas.h"

// Of a kind that suits its place.
void paint_course_bridge(const Canvas *canvas, Bridge bridge, CourseKind kind);
// Of planks. It is walked along the quad's first side.
void paint_bridge(const Canvas *canvas, Quad deck, uint64_t variety);
void paint_timber(const Canvas *canvas, cairo_t *cr, Quad quad, Material material,
                  uint64_t variety);

#endif
