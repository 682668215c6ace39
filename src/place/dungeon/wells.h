// Finds cells for one flight between two levels.
#ifndef ROLLMAP_PLACE_DUNGEON_WELLS_H
#define ROLLMAP_PLACE_DUNGEON_WELLS_H

#include "place/dungeon/stack.h"

// From the cheapest and neatest to the last resort.
typedef enum { SEARCH_NEAR, SEARCH_FAR, SEARCH_UNDER, SEARCH_ANYWHERE, SEARCH_COUNT } FlightSearch;

// Adds the flight to the stack, with any wells and passages. Returns false if it has no place.
bool add_flight(Stack *stack, const Graph *graph, const Tie *tie, FlightSearch search);
// The same for a flight that leaves the map, up or down as its link says, from the block at `from`.
bool add_uncharted_flight(Stack *stack, const Graph *graph, int link, BlockPlace from,
                          FlightSearch search);

#endif
