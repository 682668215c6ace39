// Feet and metres.
#ifndef ROLLMAP_DESCRIBE_UNITS_H
#define ROLLMAP_DESCRIBE_UNITS_H

#include "describe/phrases.h"
#include "model/graph.h"

// Converts the scale, and the lengths in the notes, at a GM's rate of 1.5 m to 5 ft. A unit that is
// not known is left alone. Returns whether anything changed.
bool convert_units(Graph *graph, bool to_metres, const Phrases *phrases);

#endif
