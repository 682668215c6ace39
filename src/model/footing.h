// What the courses of a level make of each cell of its floor.
#ifndef ROLLMAP_MODEL_FOOTING_H
#define ROLLMAP_MODEL_FOOTING_H

#include "model/map.h"

// Bits for each cell.
enum {
    FOOTING_WATER = 1,
    FOOTING_VOID = 2,
    FOOTING_BRIDGE = 4,  // in place of those two
    FOOTING_LANDING = 8, // at an end of a bridge
    FOOTING_BRINK = 16,  // it is walked on, but a course takes part of it
    FOOTING_RAILS = 32,
    FOOTING_GAP = FOOTING_WATER | FOOTING_VOID, // it cannot be walked dry
};

// A grid with the bounds of `owners`, in which rock and plain floor hold 0.
Grid *map_footing(const Map *map, int level, const Grid *owners);
// Adds one course to such a grid, without its bridges.
void footing_add_course(Grid *footing, const Grid *owners, const Course *course);
void footing_add_bridge(Grid *footing, Bridge bridge);
// The cells from which one steps onto a bridge: its north or west end, or else the other.
Rect bridge_landing(Bridge bridge, bool is_forward);

// The channel that crosses a space, or the stream or chasm that lies open in it, or NULL. `owners`
// are those of the space's level.
const Course *find_course_across(const Map *map, const Grid *owners, int space);

// All the water in a space is sewage if a channel crosses it. The space may be NONE.
bool has_foul_water(const Map *map, const Grid *owners, int space);

// The one thing that may stand in a course, so long as it is on no bridge.
bool pillar_stands_in_basin(const Map *map, const Feature *feature);

static inline bool footing_has(const Grid *footing, Point cell, int bits) {
    return grid_has_bits(footing, cell, bits);
}

#endif
