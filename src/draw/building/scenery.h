// The ground round a building or a town: grass, roads and trees. It is decoration, and no part of
// the map.
#ifndef ROLLMAP_DRAW_BUILDING_SCENERY_H
#define ROLLMAP_DRAW_BUILDING_SCENERY_H

#include "draw/building/masonry.h"
#include "draw/building/roads.h"

typedef struct {
    Box frame;    // round all of it
    GArray *edge; // of Vec: the ground ends in this uneven line
    Roads *roads;
    GArray *tufts;   // of Vec
    GArray *grit;    // of Vec, at the foot of the walls
    GArray *shadows; // of Box: the ovals under trees
    int salt;        // as its roads'
    bool has_grid;
} Scenery;

Scenery *scenery_new(const Map *map, const Masonry *masonry, const Grid *owners,
                     const Style *style);
void scenery_free(Scenery *scenery);

// Grows things on the ground that `obstacles` leave, and adds the trees to an array of Object.
void scenery_plant(Scenery *scenery, const Masonry *masonry, const Grid *owners,
                   Obstacles *obstacles, const Style *style, GArray *objects);
void scenery_paint(const Pen *pen, const Scenery *scenery, Box visible);

#endif
