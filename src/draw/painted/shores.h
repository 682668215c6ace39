// A plan's shores follow the cells, as one must see which squares are wet. A painting's have coves
// and spits, small enough to leave that clear.
#ifndef ROLLMAP_DRAW_PAINTED_SHORES_H
#define ROLLMAP_DRAW_PAINTED_SHORES_H

#include "draw/line/plan.h"
#include "draw/symbols/water.h"

void roughen_shores(const Plan *plan);
// Whether a basin or a tank stands round it.
bool pool_is_built(const Plan *plan, const Pool *pool);

#endif
