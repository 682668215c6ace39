// A town as the maps of its buildings: putting them together, and taking one out again.
#ifndef ROLLMAP_MODEL_TOWN_H
#define ROLLMAP_MODEL_TOWN_H

#include "model/map.h"

// Copies a building's map into a town, with its ground floor on `ground_level`. Its ids start with
// the building's, and its numbers go on from `last_number`, which it raises. Neither map has ids
// for its openings and features yet.
void town_add_building(Map *town, const Map *house, Building building, int ground_level,
                       int *last_number);
// One building alone, by its place from 1, with the levels and numbers that it has in the town.
Map *map_of_building(const Map *town, int building);

#endif
