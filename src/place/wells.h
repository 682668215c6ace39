// Finds cells for one flight between two levels.
#ifndef ROLLMAP_PLACE_WELLS_H
#define ROLLMAP_PLACE_WELLS_H

#include "place/stack.h"

// Each takes in those before it.
typedef enum { SEARCH_NEAR, SEARCH_FAR, SEARCH_UNDER, SEARCH_ANYWHERE } FlightSearch;

// Adds the flight to the stack, with any wells and passages. Returns false if it has no place.
bool add_flight(Stack *stack, const Graph *graph, const Tie *tie, FlightSearch search);

#endif
