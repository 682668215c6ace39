// Warnings of what an edit has put out of reach.
#ifndef ROLLMAP_EDIT_CUT_OFF_H
#define ROLLMAP_EDIT_CUT_OFF_H

#include "model/graph.h"

// Of rooms that a party could reach before, or that are new; and of keys that now lie behind their
// own locks.
void warn_of_cut_off(const Graph *before, const Graph *after, Warnings *warnings);

#endif
