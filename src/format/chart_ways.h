// The ways between rooms that the links of a flowchart stand for.
#ifndef ROLLMAP_FORMAT_CHART_WAYS_H
#define ROLLMAP_FORMAT_CHART_WAYS_H

#include "model/graph.h"
#include "parse/flowchart.h"

typedef struct {
    int from, to; // nodes
    Way way;
    char *note; // or NULL
    Position position;
} ChartWay;

// Returns an array of ChartWay. `is_room` is for each node; any other at the end of a link is the
// outside.
GArray *chart_ways_find(const Flowchart *chart, const bool *is_room, const char *file,
                        Warnings *warnings);

#endif
