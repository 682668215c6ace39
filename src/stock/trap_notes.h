// A trapped way is told from both ends, so its sign and effect can stand at either.
#ifndef ROLLMAP_STOCK_TRAP_NOTES_H
#define ROLLMAP_STOCK_TRAP_NOTES_H

#include "stock/plotter.h"

// How many traps a room's entry tells in full.
int count_traps(const Space *room);
// Moves all that it can of a room's traps to the other ends of their ways.
void pass_on_traps(Plotter *plotter, int room);
// Two traps in one entry run together, so one goes to the other end if that has fewer.
void spread_traps(Plotter *plotter);

#endif
