// Fits a graph into a hull.
#ifndef ROLLMAP_GENERATE_DECKS_H
#define ROLLMAP_GENERATE_DECKS_H

#include "model/graph.h"
#include "theme/hull_theme.h"

// Makes every level a deck, and gives each way in the doors of an airlock.
void enclose_in_hull(Graph *graph);
// Likewise if the theme has a hull, and its ways then take the place of the procedure's.
void apply_hull(Graph *graph, const HullTheme *hull);

#endif
