// One level of a looped dungeon: sections, each made to a pattern, joined on a coarse grid.
#ifndef ROLLMAP_GENERATE_SECTIONS_H
#define ROLLMAP_GENERATE_SECTIONS_H

#include "generate/generator.h"

typedef struct {
    int first_room, room_count;
    // For each side of the grid, a room on its outer edge.
    int gates[SIDE_COUNT];
} Storey;

// Adds exactly `rooms` rooms, all joined, with a loop for every five.
Storey add_storey(Generator *generator, int level, int rooms);

#endif
