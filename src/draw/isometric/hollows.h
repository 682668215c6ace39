// What is sunk into a floor: water, chasms, pits, and the wells of stairs.
#ifndef ROLLMAP_DRAW_ISOMETRIC_HOLLOWS_H
#define ROLLMAP_DRAW_ISOMETRIC_HOLLOWS_H

#include "draw/isometric/forms.h"
#include "draw/isometric/wall_pieces.h"

// Adds a polygon on the floor to the path.
void add_floor_polygon(Drawing *drawing, const Vec *corners, int count);
void add_floor_ring(Drawing *drawing, const Ring *ring);
// Draws a dark hole with its far sides, and leaves a clip on it. Its corners run clockwise.
void open_hole(const Easel *easel, const Vec *corners, int count);
// Ends that clip, and draws the hole's lip.
void close_hole(const Easel *easel, const Vec *corners, int count);
// Sinks the pools, gulfs and courses that the plan has painted flat.
void draw_hollows(const Easel *easel, const WallSetting *setting);

#endif
