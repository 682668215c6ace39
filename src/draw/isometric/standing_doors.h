// Doors, arches and gates, which stand free in the gaps of walls that may have been cut low.
#ifndef ROLLMAP_DRAW_ISOMETRIC_STANDING_DOORS_H
#define ROLLMAP_DRAW_ISOMETRIC_STANDING_DOORS_H

#include "draw/isometric/depth_order.h"
#include "draw/isometric/forms.h"
#include "draw/isometric/wall_pieces.h"

typedef enum { FRAME_STONE, FRAME_TIMBER, FRAME_METAL, FRAME_GATE } DoorFrame;

typedef struct {
    Stamp stamp;
    Vec centre;       // of its frame
    Vec along, front; // of unit length; the front is turned to the viewer
    double depth;
    DoorFrame frame;
    bool is_cut; // its leaf is cut low, so that one sees through its frame
} StandingDoor;

// False for a stamp in a wall that has nothing to stand up, such as a window.
bool stamp_is_doorway(const Stamp *stamp);
// Without a setting, it stands alone.
StandingDoor doorway_of(const Stamp *stamp, const WallSetting *setting);
Bulk measure_doorway(const StandingDoor *door);
double doorway_opaque_height(const StandingDoor *door);
void draw_doorway(const Easel *easel, const StandingDoor *door);
// Its lock, trap and so on, which go over all that stands, so that nothing hides them.
void sign_doorway(const Easel *easel, const StandingDoor *door);

#endif
