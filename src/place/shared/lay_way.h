// Writes a path into a map as the passage, the doors and the steps of a link.
#ifndef ROLLMAP_PLACE_SHARED_LAY_WAY_H
#define ROLLMAP_PLACE_SHARED_LAY_WAY_H

#include "model/map.h"
#include "place/shared/layout.h"

// A cell at which a path crosses another passage.
typedef struct {
    Point cell;
    bool goes_under;
} Underpass;

typedef struct {
    Map *map;
    int link, level;
    Path path;                 // from the link's first space, or from the room that a well serves
    const GArray *underpasses; // of Underpass
} DugWay;

// Between two spaces of one level.
void lay_inner_way(const DugWay *way);
// Off the map. A way in that does not end on open ground becomes stairs, or in a hull a ladder.
void lay_outer_way(const DugWay *way, bool ends_on_open_ground);
// To the cells of a flight that stands outside its room. The caller adds the flight.
void lay_way_to_well(const DugWay *way, Rect well);

// Whether a way in needs a chamber with a door at both ends.
bool link_needs_airlock(const Graph *graph, const Link *link);
// What stands in the wall for a way.
Symbol door_for(Way way);

#endif
