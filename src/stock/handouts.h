// A theme's own texts and tables round the key, and its stat lines.
#ifndef ROLLMAP_STOCK_HANDOUTS_H
#define ROLLMAP_STOCK_HANDOUTS_H

#include "stock/plotter.h"

// Comes last, since a stat line is printed only for a creature that the map's words name.
void add_handouts(Plotter *plotter);

#endif
