// The rulers of --coordinates: the cells' x above and below a level, and their y on both sides.
#ifndef ROLLMAP_SHEET_RULERS_H
#define ROLLMAP_SHEET_RULERS_H

#include "draw/text/text.h"

// Its boxes are in the map's coordinates.
typedef struct {
    Rect cells;      // that it measures, and stays outside of
    Rect frame;      // those cells and the rulers round them
    double font;     // the size of the numbers, in cells
    GArray *numbers; // of Text
    GArray *lines;   // of Box: the four edges, and a tick at the middle of each cell
} Rulers;

// The size of numbers that can be read when a drawing this many cells across is seen whole.
double ruler_font_for(double extent_cells);
// `origin` is the cell that is shown as 0,0.
Rulers *rulers_new(const Typesetter *setter, Rect cells, Point origin, double font);
// It takes NULL too.
void rulers_free(Rulers *rulers);

void rulers_paint(const Pen *pen, const Rulers *rulers);

#endif
