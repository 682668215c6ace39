// What a palette builds into the floors of passages: walkways, gutters, pipes and thresholds.
#ifndef ROLLMAP_DRAW_PAINTED_RUNS_H
#define ROLLMAP_DRAW_PAINTED_RUNS_H

#include "draw/painted/painting.h"

// Adds them to the painting's fixtures, beneath those that it has.
void lay_runs(const Painting *painting, const Graph *graph);

#endif
