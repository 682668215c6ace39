// Adjustments for playability that suit any procedure.
#ifndef ROLLMAP_GENERATE_PLAYABLE_H
#define ROLLMAP_GENERATE_PLAYABLE_H

#include "model/graph.h"

// Turns secret doors into plain ones, those that hide the most first, until two thirds of the
// rooms can be reached without finding any.
void reveal_secret_doors(Graph *graph);
// Placing decides where the flights that reach for a level land, and so what lies behind which
// door. For a placed graph that has such flights, this reveals secret doors again, moves keys to
// where they can be reached, and numbers the rooms to suit. If `is_strict`, secret doors stay as
// they were rolled.
void keep_playable_after_landing(Graph *graph, bool is_strict);

#endif
