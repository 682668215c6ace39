// Open country. It has no walls: the lines between its areas are bent by one smooth noise, and so
// is all that lies in them.
#ifndef ROLLMAP_DRAW_LINE_COUNTRY_H
#define ROLLMAP_DRAW_LINE_COUNTRY_H

#include "draw/line/hinterland.h"
#include "draw/outline/outline.h"
#include "draw/symbols/stamp.h"

// A trail, or a barrier along the edge of an area, which lies on its right.
typedef struct {
    Symbol symbol;
    bool secret;
    GArray *points;    // of Vec
    int points_beyond; // the first of them, by which a trail comes up to the areas
    Box box;
} Line;

Vec country_bend(int level, Vec at);
// Cuts the rings' edges short, and bends them.
void country_bend_rings(int level, GArray *rings);
// Returns an array of Line, in the order painted, that frees them with itself. Waters and
// the mountains beyond the areas are no lines; see landscape.h and terrain.h.
GArray *country_lines(const Map *map, const Hinterland *hinterland);
// Bends the stamps, and marks those that the lines stand for.
void country_bend_stamps(int level, GArray *stamps);

// Moves one of `points` (of Vec) halfway to the middle between its neighbours.
void smooth_point(GArray *points, int index);
// One of `points`, moved `aside` to the left of the line through those `span` before and after it.
Vec point_beside(const GArray *points, int index, int span, double aside);

#endif
