// A space that is being furnished.
#ifndef ROLLMAP_FURNISH_ROOM_H
#define ROLLMAP_FURNISH_ROOM_H

#include "dice/random.h"
#include "place/shared/site.h"
#include "prop/group.h"

enum { MOST_SCENES = 16 };

typedef struct {
    Site *site;
    Random *random;
    int space;
    Rect bounds;
    Side way_in;         // the wall with the door that a visitor comes by
    Point heart_shift;   // from the middle of its bounds to that of its widest part, in half cells
    const GArray *doors; // of int: the openings that are in plain sight

    Side entered_by;  // the same, but that in a ruin it may be secret
    bool is_in_house; // above the ground or beneath it
    bool has_channel;
    bool has_basin; // of a channel, which takes the place of any pool
    int secret_doors;
    const Interior *interior;             // or NULL
    GArray *furnishings;                  // of Furnishing: what must go in
    GArray *pieces;                       // of Feature: the furniture that is in already
    int first_dressing;                   // its own starts here in the map
    const PropGroup *scenes[MOST_SCENES]; // the large, busy groups that it has already
    int scene_count;
} Room;

static inline const Space *room_space(const Room *room) {
    return space_at(room->site->map->graph, room->space);
}

// Whether a room's words may now name something in plain sight that is not there.
static inline bool furnishing_is_missed(const Furnishing *furnishing) {
    return furnishing->left_out && !furnishing->is_spare && !furnishing->secret;
}

// The axis of a room runs from its way in to the far wall. These give the mirror image across it.
static inline Rect mirror_cells(const Room *room, Rect cells) {
    Point twice = rect_double_centre(room->bounds);
    if (side_is_east_or_west(room->way_in))
        return (Rect){cells.x, twice.y - cells.y - cells.h, cells.w, cells.h};
    return (Rect){twice.x - cells.x - cells.w, cells.y, cells.w, cells.h};
}

static inline bool is_on_axis(const Room *room, Rect cells) {
    return rect_equal(mirror_cells(room, cells), cells);
}

// How many cells lie between these and one side of the room's bounds.
static inline int cells_to_wall(const Room *room, Rect cells, Side side) {
    Axis axis = side_axis(side);
    return side_is_forward(side) ? rect_end(room->bounds, axis) - rect_end(cells, axis)
                                 : rect_start(cells, axis) - rect_start(room->bounds, axis);
}

static inline Side mirror_side(const Room *room, Side side) {
    return side_axis(side) == side_axis(room->way_in) ? side : side_opposite(side);
}

#endif
