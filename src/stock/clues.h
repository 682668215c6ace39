// Things to find, and clues that lead to them.
#ifndef ROLLMAP_STOCK_CLUES_H
#define ROLLMAP_STOCK_CLUES_H

#include "stock/plotter.h"

// Something that a clue can lead to.
typedef struct {
    const char *table; // of its clues
    int room;          // that a party must not need to enter, to find the clue
    Note speaks_of;
} Lead;

// Hides the keys, and with a plot what beats the foe and the foe's hoard. Gives the narrator the
// names for these, and for a secret door and a trap. Returns an array of Lead, the best first.
GArray *hide_things(Plotter *plotter);
void lay_clues(Plotter *plotter, const GArray *leads);
// Rolls the worth of a treasure in a room, and gives it as <value>.
int give_value(Plotter *plotter, int room, int factor);

#endif
