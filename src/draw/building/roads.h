// The roads on a building's ground: a town's streets, or one that passes a lone house, with a path
// to each door.
#ifndef ROLLMAP_DRAW_BUILDING_ROADS_H
#define ROLLMAP_DRAW_BUILDING_ROADS_H

#include "draw/outline/box.h"
#include "draw/outline/obstacles.h"
#include "draw/pen/pen.h"
#include "model/map.h"

typedef struct {
    GArray *points; // of Vec, about a cell apart
    double width;
    const char *name; // belongs to the map; or NULL
    bool is_green;    // it runs round one
    Box box;
} Road;

typedef struct {
    Vec door; // the middle of its threshold
    Side heading;
    double width;
    double length; // to the middle of a road; or 0 if it meets none, and is stepping stones
} Footpath;

typedef struct {
    GArray *roads; // of Road
    GArray *paths; // of Footpath
    int level;
    int salt; // for all that is left to chance on this ground
} Roads;

// Without `invents`, a map that has no streets gets no road.
Roads *roads_new(const Map *map, int level, const Grid *owners, bool invents);
void roads_free(Roads *roads);

void roads_add_obstacles(const Roads *roads, Obstacles *obstacles);
void roads_paint(const Pen *pen, const Roads *roads, Box visible);

#endif
