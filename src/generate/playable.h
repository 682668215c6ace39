// Adjustments for playability that suit any procedure.
#ifndef ROLLMAP_GENERATE_PLAYABLE_H
#define ROLLMAP_GENERATE_PLAYABLE_H

#include "model/graph.h"

// Turns secret doors into plain ones, those that hide the most first, until two thirds of the
// rooms can be reached without finding any.
void reveal_secret_doors(Graph *graph);

#endif
