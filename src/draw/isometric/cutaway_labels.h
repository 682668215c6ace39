// The text on a cut-away: rooms' numbers, people's letters and the map's own labels.
#ifndef ROLLMAP_DRAW_ISOMETRIC_CUTAWAY_LABELS_H
#define ROLLMAP_DRAW_ISOMETRIC_CUTAWAY_LABELS_H

#include "draw/isometric/cutaway.h"
#include "model/map.h"

// Needs the cut-away's `cover`.
void place_cutaway_labels(Cutaway *cutaway, const Map *map, const PlanOptions *options);

#endif
