#include "dice/cube.h"

#include <string.h>

// The side faces clockwise from above, for each top face.
static const int RINGS[FACE_COUNT][SIDE_COUNT] = {
    {2, 4, 5, 3}, {1, 3, 6, 4}, {1, 5, 6, 2}, {1, 2, 6, 5}, {1, 4, 6, 3}, {2, 3, 5, 4},
};

Cube cube_in_position(int position) {
    Cube cube = {.top = position / SIDE_COUNT + 1};
    FOR_SIDES (side)
        cube.sides[side] = RINGS[cube.top - 1][side_turn(side, position % SIDE_COUNT)];
    return cube;
}

Cube cube_roll(Random *random) {
    return cube_in_position(random_below(random, CUBE_POSITIONS));
}

bool cube_from_faces(int top, int north, int east, Cube *cube) {
    for (int position = 0; position < CUBE_POSITIONS; position++) {
        *cube = cube_in_position(position);
        if (cube->top != top || cube->sides[SIDE_NORTH] != north)
            continue;
        if (east == cube->sides[SIDE_WEST]) {
            cube->sides[SIDE_WEST] = cube->sides[SIDE_EAST];
            cube->sides[SIDE_EAST] = east;
        }
        return east == 0 || east == cube->sides[SIDE_EAST];
    }
    return false;
}

bool lettering_parse(const char *text, Lettering *lettering) {
    size_t length = sizeof lettering->text - 1;
    if (strlen(text) != length || strspn(text, G_CSET_A_2_Z G_CSET_a_2_z) != length)
        return false;
    for (size_t i = 0; i <= length; i++)
        lettering->text[i] = g_ascii_toupper(text[i]);
    return true;
}
