// What a space's floor is made of: a tint, and a quiet pattern over it.
#ifndef ROLLMAP_DRAW_LINE_FLOOR_PATTERNS_H
#define ROLLMAP_DRAW_LINE_FLOOR_PATTERNS_H

#include "draw/pen/pen.h"
#include "model/map.h"

typedef struct {
    int space, level;
    Flooring flooring;
    Rect bounds; // of the space's own cells
    bool is_cave_room, is_passage;
    bool is_trodden; // in a house or a yard: earth is darker there, and cobbles lie in patches
    Grid *cells;     // those that its floor may reach into are not NONE
} PatternedFloor;

// The flooring that a space is drawn with.
Flooring flooring_shown(const Space *space);
// Returns an array of PatternedFloor, in the order of their spaces, that frees them with itself.
GArray *floors_of_level(const Map *map, int level);
Colour flooring_colour(const Style *style, Flooring flooring);
// Paints beyond the floor's edge, so the caller clips to it.
void floor_paint(const Pen *pen, const PatternedFloor *floor, Box visible);

// The set of spaces that are cave rooms, among `floors` of PatternedFloor.
GHashTable *cave_rooms_new(const GArray *floors);

#endif
