// Which level each node of a flowchart is on.
#ifndef ROLLMAP_FORMAT_CHART_LEVELS_H
#define ROLLMAP_FORMAT_CHART_LEVELS_H

#include "parse/flowchart.h"

typedef struct {
    int *of_nodes;    // from 1 at the top
    GPtrArray *names; // from level 1, with NULL for one that goes by its number
} ChartLevels;

// A subgraph whose title names a level or a floor is one. `is_room` is for each node.
ChartLevels chart_levels_find(const Flowchart *chart, const bool *is_room);
void chart_levels_clear(ChartLevels *levels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChartLevels, chart_levels_clear)

#endif
