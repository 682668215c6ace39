// A real six-sided die lying on a table: opposite faces add up to 7.
#ifndef ROLLMAP_DICE_CUBE_H
#define ROLLMAP_DICE_CUBE_H

#include "base/geometry.h"
#include "dice/random.h"

enum { FACE_COUNT = 6, CUBE_POSITIONS = 24 };

typedef struct {
    int top;
    int sides[SIDE_COUNT];
} Cube;

enum { LETTER_COUNT = 26 };

// The capitals on a letter die: top, north, east, south and west. Empty for a plain die.
typedef struct {
    char text[SIDE_COUNT + 2];
} Lettering;

bool lettering_parse(const char *text, Lettering *lettering);

// The positions from 0 to 23, each once.
Cube cube_in_position(int position);
Cube cube_roll(Random *random);
// Builds the die with these faces. `east` is 0 for the usual handedness; giving it allows a
// mirror-image die. Returns false if no die looks like that.
bool cube_from_faces(int top, int north, int east, Cube *cube);

#endif
