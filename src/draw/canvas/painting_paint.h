// Puts a painting on a sheet: its bitmap, and over that the signs and words that stay sharp.
#ifndef ROLLMAP_DRAW_CANVAS_PAINTING_PAINT_H
#define ROLLMAP_DRAW_CANVAS_PAINTING_PAINT_H

#include "draw/painted/painting.h"

// It fills the cells of `frame`.
void painting_paint(const Pen *pen, const Painting *painting, Box frame, Layer layer);

#endif
