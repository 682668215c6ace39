// One level between laying out and writing into the map: its rooms have cells, and its ways are
// still paths. Carving keeps rock between any two things, as the layout did.
#ifndef ROLLMAP_PLACE_CARVE_DIGGING_H
#define ROLLMAP_PLACE_CARVE_DIGGING_H

#include "dice/random.h"
#include "place/shared/lay_way.h"

typedef struct {
    int link;
    int ends[2]; // spaces; the second is NONE for a way off the map, or to a well
    Path path;
    GArray *underpasses; // of Underpass
    Rect well;           // or empty
} PlannedWay;

typedef struct {
    Map *map;
    int level;
    Random *random;
    GArray *ways;     // of PlannedWay
    Buckets *ways_of; // for each space, places in `ways`
    Buckets *flights; // for each space, its features
    Grid *owners;     // a space, a way's mark, or NONE for rock
} Digging;

// An array of PlannedWay that frees them with itself.
GArray *planned_ways_new(void);
// Fills in the rest from the map, the level and the ways.
void digging_survey(Digging *digging);
void digging_clear(Digging *digging);

static inline PlannedWay *way_at(const Digging *digging, int index) {
    return &AT(digging->ways, PlannedWay, index);
}

// Marks are below NONE, so that none is a space.
static inline int way_mark(int index) {
    return NONE - 1 - index;
}

static inline int way_end_at(const PlannedWay *way, int room) {
    return way->ends[1] == room;
}

// Writes a value on a way's passage.
void digging_fill_way(Digging *digging, int index, int value);
// Takes over `path`.
void digging_replace_path(Digging *digging, int index, Path path);
// Likewise for a room's floor as the map has it.
void digging_fill_room(Digging *digging, int room, int value);
// Gives a room the cells of `floor` that hold its index, in place of those it had.
void digging_set_floor(Digging *digging, int room, const Grid *floor);
// The cells that a room's flights stand on, and those from which they are entered.
Rect digging_flight_cells(const Digging *digging, int feature);

#endif
