// Gives a room a new size or shape, as near its old place as there is space.
#ifndef ROLLMAP_EDIT_ROOM_BOXES_H
#define ROLLMAP_EDIT_ROOM_BOXES_H

#include "edit/hall_changes.h"

typedef struct {
    int room;
    Size size;
    Shape shape;
    HallDesign hall;             // that it is to be, of that size, if that has a pattern
    const HallPattern *old_hall; // that it was, or NULL
    const Grid *cave;            // its cells, of that size; or NULL for those of its shape
    bool stays_in_place;         // the box is that of `cave`, or else the old one
    const Point *corner;         // the box's north-west cell; or NULL to choose it
    bool moves_shared_walls;     // its neighbours gain and lose cells
    bool digs_anew;              // none of its ways is put back as it was
    bool needs_neat_ways;        // it is refused rather than given longer or more crooked passages
} BoxWish;

// As with editor_attempt, indices may have moved afterwards.
bool give_room_a_box(Editor *editor, const BoxWish *wish, GError **error);

#endif
