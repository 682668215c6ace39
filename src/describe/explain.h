// The log of rolls and the adjustments, as text for a person with real dice to follow.
#ifndef ROLLMAP_DESCRIBE_EXPLAIN_H
#define ROLLMAP_DESCRIBE_EXPLAIN_H

#include "model/cast.h"
#include "model/graph.h"

char *explain_rolls(const Graph *graph);
char *explain_cast(const Cast *cast);

#endif
