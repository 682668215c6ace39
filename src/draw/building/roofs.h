// The roof of the storey beneath, where an upper one stops short of it. It has one pitch all over,
// so its height at any place is the distance to the nearest eaves, measured along the grid or its
// diagonals. Hips, ridges and valleys all follow from that.
#ifndef ROLLMAP_DRAW_BUILDING_ROOFS_H
#define ROLLMAP_DRAW_BUILDING_ROOFS_H

#include "draw/outline/box.h"
#include "draw/pen/pen.h"
#include "model/map.h"

// How far the eaves reach past a wall's line. It is also the size of a roof's patches.
static const double EAVES_CELLS = 0.5;

typedef struct {
    Grid *shown;   // for each patch, NONE unless it is seen
    Grid *heights; // at the north-west corner of each patch, in patches
} Roof;

// NULL if none shows.
Roof *roof_new(const Map *map, int level, bool has_outbuildings);
void roof_free(Roof *roof);
bool roof_shows_at(const Roof *roof, Vec at);
// Those over some cells, with their eaves.
Rect roof_patches(Rect cells);
// A patch is four triangles, one on each of its sides. This is the way that one of them slopes
// down, or SIDE_NONE where no roof shows.
Side roof_slope(const Roof *roof, Point patch, Side side);
void roof_paint(const Pen *pen, const Roof *roof, Colour tiles, bool is_shaded, Box visible);

#endif
