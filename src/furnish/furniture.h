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
    const Interior *interior; // in place of that one piece; or NULL
} FurnitureOrder;

// Adds an array of FurnitureOrder to the furniture that is there. What does not fit is left out.
void fill_furniture_orders(Map *map, const GArray *orders, Random *random);

#endif
