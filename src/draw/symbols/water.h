// Water with a shore. Cells of water that touch within one space make one pool.
#ifndef ROLLMAP_DRAW_SYMBOLS_WATER_H
#define ROLLMAP_DRAW_SYMBOLS_WATER_H

#include "draw/outline/obstacles.h"
#include "draw/outline/outline.h"
#include "draw/pen/pen.h"

typedef struct {
    int space;
    GArray *shores;  // of Ring, with the water on their right; they may run on under the walls
    GArray *ripples; // of Vec
    Box box;
    bool is_foul; // a channel runs through its space
} Pool;

// Returns an array of Pool that frees them with itself.
GArray *pools_of_level(const Map *map, int level, const Grid *owners);
// Likewise, as if the features that pass a test were water. `softness`, from 1 to 5, is how
// far the shores may round off the cells.
typedef bool FeatureTest(const Feature *feature);
GArray *pools_of_features(const Map *map, int level, const Grid *owners, FeatureTest *is_wet,
                          int softness);
// Drops the ripples that touch anything.
void pools_make_way(GArray *pools, const Obstacles *obstacles);
void pool_paint(const Pen *pen, const Pool *pool);
// A small pool round 0,0, as for a legend.
void pool_paint_sample(const Pen *pen);

#endif
