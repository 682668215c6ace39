// The bands that hold parts of a map.
#ifndef ROLLMAP_STOCK_FACTIONS_H
#define ROLLMAP_STOCK_FACTIONS_H

#include "stock/plotter.h"

// Gives each its rooms, and says what it wants of the next. Leaves the first one given.
void settle_factions(Plotter *plotter);
// Makes one the <faction>, and the next the <rival>. Its own tables then come first.
void speak_of_faction(Plotter *plotter, int index);
// Its names stay given.
void leave_faction_tables(Plotter *plotter);

#endif
