// The openings and links of one level of another tool's map.
#ifndef ROLLMAP_EXCHANGE_WAYS_H
#define ROLLMAP_EXCHANGE_WAYS_H

#include "exchange/survey.h"

// `closed` has a bit for each side of a cell that has a barrier.
void add_ways(Survey *survey, int level, bool is_top, const Grid *owners, const Grid *closed);

#endif
