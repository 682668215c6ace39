// How well a piece of furniture stands in a place: against a wall, in a corner, on the axis.
#ifndef ROLLMAP_FURNISH_PIECE_RATING_H
#define ROLLMAP_FURNISH_PIECE_RATING_H

#include "furnish/room.h"

enum { NO_PLACE = G_MININT };

// Higher is better. NO_PLACE is for cells that are not free.
int rate_piece(const Room *room, const Feature *piece);
// Whether all the room's floor can still be reached with something solid on these cells.
bool leaves_floor_whole(const Room *room, Rect cells);

// The kind of place that a symbol likes in this room.
Spot spot_for(const Room *room, Symbol symbol, const Prop *prop);
Size footprint_for(Symbol symbol, const Prop *prop, Side facing);
Rect front_of(const Feature *piece);
bool backs_on(const Room *room, Rect cells, Side side);
int count_walls(const Room *room, Rect cells);
// These two are in half cells.
int off_centre(const Room *room, Rect cells);
int off_middle_of_wall(const Room *room, const Feature *piece);

#endif
