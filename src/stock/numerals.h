// Numbers that open a sentence, where a figure looks like the number of a room.
#ifndef ROLLMAP_STOCK_NUMERALS_H
#define ROLLMAP_STOCK_NUMERALS_H

#include "stock/plotter.h"

// Puts the entries of the table `numerals`, counted from one, in their place.
void spell_opening_numbers(Plotter *plotter);

#endif
