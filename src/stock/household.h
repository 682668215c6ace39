// What the people of a map want, and the trouble that ties some of them together.
#ifndef ROLLMAP_STOCK_HOUSEHOLD_H
#define ROLLMAP_STOCK_HOUSEHOLD_H

#include "stock/plotter.h"

// Gives a wish to everyone who has none.
void give_wishes(Plotter *plotter);
// Adds the premise of a building or a town, if it has anyone in it.
void stir_trouble(Plotter *plotter);
// For a building of a town, which has no premise of its own: a note in its first room.
void note_household(Plotter *plotter);

#endif
