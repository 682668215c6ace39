// The log of rolls and the adjustments, as text for a person with real dice to follow.
#ifndef ROLLMAP_DESCRIBE_EXPLAIN_H
#define ROLLMAP_DESCRIBE_EXPLAIN_H

#include "model/graph.h"

char *explain_rolls(const Graph *graph);

#endif
