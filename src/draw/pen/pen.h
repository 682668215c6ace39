// Simple figures in a style's colours, on a cairo context whose unit is the cell.
#ifndef ROLLMAP_DRAW_PEN_PEN_H
#define ROLLMAP_DRAW_PEN_PEN_H

#include "draw/outline/box.h"
#include "draw/pen/style.h"

#include <cairo.h>

typedef struct {
    cairo_t *cr;
    const Style *style;
} Pen;

// How a figure is finished.
typedef enum {
    FINISH_LINE,     // in ink, at the symbols' weight
    FINISH_FINE,     // likewise, but thinner, for detail
    FINISH_OUTLINED, // filled with the floor's colour, then FINISH_LINE
    FINISH_DETAIL,   // likewise, then FINISH_FINE
    FINISH_SOLID,    // filled with ink
    FINISH_BLANK,    // filled with the floor's colour
    FINISH_WET,      // filled with the water's colour, then FINISH_FINE
} Finish;

void pen_colour(const Pen *pen, ColourName name);
void pen_use(const Pen *pen, Colour colour);
// The darker of ink and paper, which lets what is beneath show through.
void pen_use_shadow(const Pen *pen, double opacity);
void pen_finish(const Pen *pen, Finish finish);
// Strokes the path in ink.
void pen_stroke(const Pen *pen, double weight);

// These add to the path.
void pen_add_line(const Pen *pen, double x1, double y1, double x2, double y2);
// Stroked with round ends, it is a disc as wide as the line, in far fewer bytes than a circle.
void pen_add_dot(const Pen *pen, Vec at);
void pen_add_circle(const Pen *pen, double x, double y, double radius);
void pen_add_rounded(const Pen *pen, Box box, double radius);
void pen_add_polygon(const Pen *pen, const Vec *corners, int count);
void pen_add_stone(const Pen *pen, Vec centre, double radius, uint64_t variety);

// These draw a whole figure, centred on x and y.
void pen_box(const Pen *pen, double x, double y, double w, double h, Finish finish);
void pen_circle(const Pen *pen, double x, double y, double radius, Finish finish);

// Says that what follows is one thing, about the context's origin, so that an SVG can define it
// once for all its copies. cairo can pass on nothing but shapes, so this strokes a short line with
// a limit that no other has, and the SVG's writer takes it out.
enum { FIGURE_MITER_LIMIT = 7 };
void pen_start_figure(const Pen *pen);

// False in a PDF, whose device unit is far too coarse to round to.
bool pen_has_pixels(const Pen *pen);
// Clips to the path. Always use this, and never cairo_clip.
void pen_clip(const Pen *pen);
// What is within the clip: things outside it need not be drawn.
Box pen_visible(const Pen *pen);

// The nearest corner of a pixel, where there are pixels.
Vec pen_snap(const Pen *pen, Vec point);

#endif
