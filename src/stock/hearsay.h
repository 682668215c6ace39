// The tables of wanderers and of rumours.
#ifndef ROLLMAP_STOCK_HEARSAY_H
#define ROLLMAP_STOCK_HEARSAY_H

#include "stock/plotter.h"

void list_wanderers(Plotter *plotter);
void list_rumours(Plotter *plotter);

#endif
