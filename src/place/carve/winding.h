// Finds a way through rock that is softer in some places than in others.
#ifndef ROLLMAP_PLACE_CARVE_WINDING_H
#define ROLLMAP_PLACE_CARVE_WINDING_H

#include "place/carve/digging.h"

// The way must be lifted. It may meet a cave at any wall, and keeps its door in any other room.
bool find_winding_path(const Digging *digging, const PlannedWay *way, Path *path);

#endif
