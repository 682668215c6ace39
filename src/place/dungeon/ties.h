// Joins the levels of a stack by all their flights.
#ifndef ROLLMAP_PLACE_DUNGEON_TIES_H
#define ROLLMAP_PLACE_DUNGEON_TIES_H

#include "place/dungeon/stack.h"

// Its underpasses, and the flights that found nowhere to land, which count for more.
int count_flaws(const Stack *stack);
// Slides the levels so that tied rooms lie over each other, and returns a copy of the stack with
// its flights. Returns NULL if one has no place.
Stack *stack_with_flights(Stack *stack, const Graph *graph, Work *work);

#endif
