// What is dug on a level. Each cell counts the rooms and straight stretches of passage that lie on
// it or next to it, so a count of nothing is a cell that can be dug with rock all round it.
#ifndef ROLLMAP_PLACE_SHARED_OCCUPANCY_H
#define ROLLMAP_PLACE_SHARED_OCCUPANCY_H

#include "base/geometry.h"

#include <stdint.h>

// A cell's low bits are that count. The rest tell of passages that run through the cell itself.
enum { GROUND_CROWD = 15, GROUND_RUNS_X = 48, GROUND_RUNS_Y = 192 };

typedef struct {
    Rect extent; // round all that was ever marked
    Rect bounds; // of `cells`, which grow as needed
    uint8_t *cells;
} Ground;

void ground_clear(Ground *ground);
// `count` is 1 to add and -1 to take away.
void ground_mark_room(Ground *ground, Rect cells, int count);
void ground_mark_passage(Ground *ground, Rect cells, Axis axis, int count);
// Whether nothing lies on or next to any of the cells.
bool ground_is_clear(const Ground *ground, Rect cells);
// The opposite, which also gives one of the cells that are not clear.
bool ground_find_obstacle(const Ground *ground, Rect cells, Point *obstacle);

static inline int ground_at(const Ground *ground, Point cell) {
    Rect bounds = ground->bounds;
    return rect_has(bounds, cell)
               ? ground->cells[(cell.y - bounds.y) * bounds.w + cell.x - bounds.x]
               : 0;
}

static inline bool ground_runs(const Ground *ground, Point cell, Axis axis) {
    return ground_at(ground, cell) & (axis == AXIS_X ? GROUND_RUNS_X : GROUND_RUNS_Y);
}

// Whether a passage may run through a cell, which is next to `own` of the passage's blocks. Other
// passages may be near it only if it crosses them squarely.
static inline bool ground_can_pass(const Ground *ground, Point cell, Side heading, int own) {
    int crowd = (ground_at(ground, cell) & GROUND_CROWD) - own;
    Axis across = axis_across(side_axis(heading));
    for (int step = -1; crowd > 0 && step <= 1; step++)
        crowd -= ground_runs(ground, point_move(cell, heading, step), across);
    return crowd == 0;
}

#endif
