// The floor that a piece of furniture or dressing covers, to a fraction of a cell.
#ifndef ROLLMAP_FURNISH_PATCH_H
#define ROLLMAP_FURNISH_PATCH_H

#include "model/map.h"

// An upright box, by its middle.
typedef struct {
    Vec at, extent;
} Patch;

Patch patch_of(const Dressing *dressing);
Patch patch_of_feature(const Feature *piece);
Patch patch_of_cells(Rect cells);
// The clear floor between two patches. It is negative if they overlap.
double patch_gap(Patch one, Patch other);
// The cells that it does more than graze.
Rect patch_cells(Patch patch);

#endif
