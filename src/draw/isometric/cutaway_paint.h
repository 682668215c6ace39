// Paints a cut-away by layers, and its signs for a legend.
#ifndef ROLLMAP_DRAW_ISOMETRIC_CUTAWAY_PAINT_H
#define ROLLMAP_DRAW_ISOMETRIC_CUTAWAY_PAINT_H

#include "draw/isometric/cutaway.h"

void cutaway_paint(const Pen *pen, const Cutaway *cutaway, Layer layer);
// Fits what stands for a symbol into a box.
void cutaway_paint_sample(const Pen *pen, const Stamp *stamp, Box box);
// From here on the context draws on the floor, in the map's cells.
void pen_lay_flat(const Pen *pen);

#endif
