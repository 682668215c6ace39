// Paths on paper, kept in the order in which they are painted. A cut-away is worked out once, and
// each band of a picture then paints the few paths that reach it.
#ifndef ROLLMAP_DRAW_ISOMETRIC_DRAWING_H
#define ROLLMAP_DRAW_ISOMETRIC_DRAWING_H

#include "draw/outline/box.h"
#include "draw/pen/pen.h"

typedef struct {
    Colour fill, line;
    bool is_filled; // or else its parts are open lines
    bool is_dashed;
    bool is_rough; // its points may move to whole units, where they take far fewer bytes in an SVG
    double weight; // of its line; 0 for none
    double transparency; // of its fill, from 0 to 1
} PathLook;

typedef struct Drawing Drawing;

Drawing *drawing_new(void);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

// Starts a path, to which drawing_add then adds parts.
void drawing_start(Drawing *drawing, PathLook look);
// Starts a path that hides whatever is drawn outside it, until drawing_end_clip.
void drawing_start_clip(Drawing *drawing);
void drawing_end_clip(Drawing *drawing);
void drawing_add(Drawing *drawing, const Vec *points, int count);
void drawing_add_line(Drawing *drawing, Vec from, Vec to);
void drawing_add_oval(Drawing *drawing, Box box);
// A path of one part.
void drawing_path(Drawing *drawing, PathLook look, const Vec *points, int count);
// What follows is one thing, which an SVG can define once for all its copies.
void drawing_start_figure(Drawing *drawing, Vec origin);

void drawing_shift(Drawing *drawing, Vec by);
// Round all its paths; empty if it has none.
Box drawing_box(const Drawing *drawing);
void drawing_paint(const Pen *pen, const Drawing *drawing);

static inline PathLook look_of_fill(Colour colour) {
    return (PathLook){.fill = colour, .is_filled = true};
}

static inline PathLook roughly(PathLook look) {
    look.is_rough = true;
    return look;
}

static inline PathLook look_of_line(Colour colour, double weight) {
    return (PathLook){.line = colour, .weight = weight};
}

#endif
