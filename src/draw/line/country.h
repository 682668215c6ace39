// Open country. It has no walls: the lines between its areas are bent by one smooth noise, and so
// is all that lies in them.
#ifndef ROLLMAP_DRAW_LINE_COUNTRY_H
#define ROLLMAP_DRAW_LINE_COUNTRY_H

#include "draw/outline/obstacles.h"
#include "draw/outline/outline.h"
#include "draw/symbols/stamp.h"

// A trail, or what runs along the edge of an area, which lies on its right.
typedef struct {
    Symbol symbol;
    bool secret, is_outer;
    GArray *points; // of Vec
    Box box;
} Line;

// The ground runs on this far past the edge of the areas.
static const double COUNTRY_RIM = 1.7;

Vec country_bend(int level, Vec at);
// Cuts the rings' edges short, and bends them.
void country_bend_rings(int level, GArray *rings);
// Returns an array of Line, in the order painted, that frees them with itself.
GArray *country_lines(const Map *map, int level, const Grid *owners);
// Bends the stamps, and marks those that the lines stand for.
void country_bend_stamps(int level, GArray *stamps);

#endif
