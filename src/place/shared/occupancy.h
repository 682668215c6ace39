// What is dug on a level. Each cell counts the rooms and straight stretches of passage that lie on
// it or next to it, so a count of nothing is a cell that can be dug with rock all round it.
#ifndef ROLLMAP_PLACE_SHARED_OCCUPANCY_H
#define ROLLMAP_PLACE_SHARED_OCCUPANCY_H

#include "base/geometry.h"

#include <stdint.h>

// A cell's low bits are that count. The rest tell of passages that run through the cell itself.
enum { OCCUPANCY_CROWD = 15, OCCUPANCY_RUNS_X = 48, OCCUPANCY_RUNS_Y = 192 };

typedef struct {
    Rect extent; // round all that was ever marked
    Rect bounds; // of `cells`, which grow as needed
    uint8_t *cells;
} Occupancy;

void occupancy_clear(Occupancy *occupancy);
// `count` is 1 to add and -1 to take away.
void occupancy_mark_room(Occupancy *occupancy, Rect cells, int count);
void occupancy_mark_passage(Occupancy *occupancy, Rect cells, Axis axis, int count);
// Whether nothing lies on or next to any of the cells.
bool occupancy_is_clear(const Occupancy *occupancy, Rect cells);
// The opposite, which also gives one of the cells that are not clear.
bool occupancy_find_obstacle(const Occupancy *occupancy, Rect cells, Point *obstacle);

static inline int occupancy_at(const Occupancy *occupancy, Point cell) {
    Rect bounds = occupancy->bounds;
    return rect_has(bounds, cell)
               ? occupancy->cells[(cell.y - bounds.y) * bounds.w + cell.x - bounds.x]
               : 0;
}

static inline bool occupancy_runs(const Occupancy *occupancy, Point cell, Axis axis) {
    return occupancy_at(occupancy, cell) & (axis == AXIS_X ? OCCUPANCY_RUNS_X : OCCUPANCY_RUNS_Y);
}

// Whether a passage may run through a cell, which is next to `own` of the passage's blocks. Other
// passages may be near it only if it crosses them squarely.
static inline bool occupancy_can_pass(const Occupancy *occupancy, Point cell, Side heading,
                                      int own) {
    int crowd = (occupancy_at(occupancy, cell) & OCCUPANCY_CROWD) - own;
    Axis across = axis_across(side_axis(heading));
    for (int step = -1; crowd > 0 && step <= 1; step++)
        crowd -= occupancy_runs(occupancy, point_move(cell, heading, step), across);
    return crowd == 0;
}

#endif
