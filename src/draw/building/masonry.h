// The walls of a building. Each stretch of a floor's edge is an outer wall, a partition, a yard's
// low wall or a porch's rail, by what lies on its two sides.
#ifndef ROLLMAP_DRAW_BUILDING_MASONRY_H
#define ROLLMAP_DRAW_BUILDING_MASONRY_H

#include "draw/building/roofs.h"
#include "draw/outline/box.h"
#include "draw/outline/ring.h"
#include "draw/pen/pen.h"
#include "model/map.h"

typedef struct {
    Vec foot; // on the wall's line
    Side side;
} Chimney;

typedef struct {
    GArray *roofed;    // of Ring: the floors under a roof
    GArray *lines;     // of Ring: with gaps wherever no partition or inner face is drawn
    GArray *thickness; // of Ring: the outer walls, from the floor's edge outward
    GArray *low_walls; // of Stroke, one cell long, with the yard on its right
    GArray *rails;     // of Stroke, likewise
    GArray *chimneys;  // of Chimney
    GArray *roofs;     // of Ring: the storey beneath, where this one may stop short of it
    Roof *roof;        // the slopes of that which show; or NULL
    GArray *stacks;    // of Box: the chimneys that come up through it
    int level;
    double reach; // of the heaviest wall
    Box box;
} Masonry;

// Whether a level is drawn as a building: it stands on the ground, or above one that does.
bool level_is_built(const Graph *graph, int level);
// How far the wall between two spaces reaches from the first into the second, either of which may
// be NONE. It is 0 for a partition or a low wall, and below 0 if it reaches into the first.
double wall_reach(const Graph *graph, int space, int beyond, const Style *style);

Masonry *masonry_new(const Map *map, int level, const GArray *rings, const Grid *owners,
                     const Style *style);
void masonry_free(Masonry *masonry);
Box chimney_box(const Masonry *masonry, const Chimney *chimney);

#endif
