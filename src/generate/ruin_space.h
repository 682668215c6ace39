// Rolls what lies behind one exit of a ruin, and its own exits.
#ifndef ROLLMAP_GENERATE_RUIN_SPACE_H
#define ROLLMAP_GENERATE_RUIN_SPACE_H

#include "generate/generator.h"

typedef struct {
    int from; // a space, or END_OUTSIDE
    Way way;
    Side side; // of a corridor that heads north, or SIDE_NONE
    int level; // of what lies behind it
    const char *adjusted;
} RuinExit;

// Adds the space and the link to it. Appends the exits that it rolls to an array of RuinExit, on
// its own level. `shaft` gets the result for a shaft, and otherwise NULL. Returns the space.
int roll_ruin_space(Generator *generator, const RuinExit *way_in, GArray *exits,
                    const ShaftResult **shaft);
Way ruin_door(Generator *generator);

#endif
