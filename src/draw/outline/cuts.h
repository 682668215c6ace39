// The edge of a space whose corners are cut by diagonal and arc marks.
#ifndef ROLLMAP_DRAW_OUTLINE_CUTS_H
#define ROLLMAP_DRAW_OUTLINE_CUTS_H

#include "draw/outline/ring.h"

// For each cell of a level, the mark that cuts it. Returns NULL if no mark does.
Grid *find_cuts(const Map *map, int level);
// `kinds` is as for edge_kind_at. Returns loops of Corner, or NULL if none of the cells is cut.
GPtrArray *outline_cut_space(const Map *map, const Space *space, const Grid *cuts,
                             const Grid *kinds);

#endif
