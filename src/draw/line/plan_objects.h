// Turns a level's furniture and dressing into objects, and paints them.
#ifndef ROLLMAP_DRAW_LINE_PLAN_OBJECTS_H
#define ROLLMAP_DRAW_LINE_PLAN_OBJECTS_H

#include "draw/outline/obstacles.h"
#include "draw/symbols/object.h"
#include "model/map.h"

// Whether a style shows a feature by its prop's solids, rather than by a symbol.
bool feature_is_object(const Map *map, const Feature *feature, const Style *style);
// An array of Object in the order painted. A style that uses symbols gets no dressing.
GArray *objects_of_level(const Map *map, int level, const Grid *owners, const Style *style);
// Text keeps off all but the largest of those that are flat.
void objects_add_obstacles(const GArray *objects, Obstacles *obstacles);
void objects_paint(const Pen *pen, const GArray *objects, Box visible);

// False for rugs, stains and platforms, on which the shadows of other things fall.
bool object_stands(const Object *object);

#endif
