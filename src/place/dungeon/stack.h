// All the levels of a map, with their pieces laid out over one another.
#ifndef ROLLMAP_PLACE_DUNGEON_STACK_H
#define ROLLMAP_PLACE_DUNGEON_STACK_H

#include "base/limits.h"
#include "place/dungeon/parts.h"

// Up to this size a map is taken in at a glance, so it is worth several tries to perfect it.
enum { SMALL_MAP_SPACES = 100 };

typedef struct {
    Layout *levels[LIMIT_LEVELS + 1]; // NULL where there is nothing
    GArray *ties;                     // of Tie, between levels
    GArray *flights;                  // of Flight, once they are dug
} Stack;

// The cells that a tie's flight takes on both of its levels.
typedef struct {
    int link;
    int spaces[2]; // that it joins, the upper one first; NONE for an end that is off the map
    Rect cells;
    Side facing; // it descends this way
} Flight;

static inline bool flight_is_charted(const Flight *flight) {
    return flight->spaces[0] != NONE && flight->spaces[1] != NONE;
}

// Returns NULL if a level would be too large.
Stack *stack_pieces(const Parts *parts, Random *random);
Stack *stack_copy(const Stack *stack);
void stack_free(Stack *stack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stack, stack_free)

#endif
