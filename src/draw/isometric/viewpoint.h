// The corner of the map that it is seen from.
#ifndef ROLLMAP_DRAW_ISOMETRIC_VIEWPOINT_H
#define ROLLMAP_DRAW_ISOMETRIC_VIEWPOINT_H

#include "model/map.h"

typedef enum { VIEWPOINT_SE, VIEWPOINT_SW, VIEWPOINT_NW, VIEWPOINT_NE, VIEWPOINT_COUNT } Viewpoint;
extern const char *const VIEWPOINT_NAMES[]; // ends in NULL

// What one of the map's sides becomes once the map is turned for the viewer to be in the
// south-east.
static inline Side side_seen_from(Viewpoint viewpoint, Side side) {
    return side_turn(side, -(int)viewpoint);
}

// A copy that is turned so.
Map *map_seen_from(const Map *map, Viewpoint viewpoint);
// Where a point of the map is in that copy.
Vec point_seen_from(const Map *map, Viewpoint viewpoint, Vec at);
// The one that shows most. It heeds only what players can see, so that it tells of no secret, and
// so that their picture is turned as the GM's is.
Viewpoint choose_viewpoint(const Map *map);

#endif
