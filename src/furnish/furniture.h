// Furnishes rooms as a person would, and never in a doorway or across the only way through.
#ifndef ROLLMAP_FURNISH_FURNITURE_H
#define ROLLMAP_FURNISH_FURNITURE_H

#include "dice/random.h"
#include "model/map.h"
#include "place/shared/site.h"

// What does not fit is left out, and counted in its Furnishing. Rooms must have their numbers.
void place_furniture(Map *map, Random *random);

typedef struct {
    int space;
    Furnishing furnishing;
} FurnitureOrder;

// Adds an array of FurnitureOrder to the furniture that is there. What does not fit is left out.
void fill_furniture_orders(Map *map, const GArray *orders, Random *random);
// Finds the free place whose north-west cell is nearest to `near`. With a `facing` of SIDE_NONE,
// the piece is turned as suits that place.
bool find_place_near(Site *site, int space, Furnishing furnishing, Point near, Side facing,
                     Feature *piece);

#endif
