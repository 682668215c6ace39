// Furnishes rooms as a person would, and never in a doorway or across the only way through.
#ifndef ROLLMAP_FURNISH_FURNITURE_H
#define ROLLMAP_FURNISH_FURNITURE_H

#include "dice/random.h"
#include "model/map.h"
#include "place/shared/site.h"
#include "theme/narrator.h"

// Words that name what does not fit are rolled again by `narrator`, which may be NULL. What is
// still left out is counted in its Furnishing. Rooms must have their numbers.
void place_furniture(Map *map, Narrator *narrator, Random *random);

typedef struct {
    int space;
    Furnishing furnishing;
    const Interior *interior; // in place of that one piece; or NULL
} FurnitureOrder;

// Adds an array of FurnitureOrder to the furniture that is there. What does not fit is left out.
void fill_furniture_orders(Map *map, const GArray *orders, Random *random);

#endif
