// Which floor lies at any place on a level, to a quarter of a cell.
#ifndef ROLLMAP_DRAW_ISOMETRIC_FLOOR_MAP_H
#define ROLLMAP_DRAW_ISOMETRIC_FLOOR_MAP_H

#include "draw/line/plan.h"

enum { IN_POCKET = 1 };

typedef struct {
    Grid *spaces;
    Grid *courses; // the CourseKind of an open stream, chasm or channel
    Grid *pockets; // by whole cells: IN_POCKET for rock that floors enclose closely
    // For each space, whether it is a room so small that whatever stands before it hides it.
    bool *is_cramped;
} FloorMap;

FloorMap floor_map_new(const Graph *graph, const Plan *plan);
void floor_map_clear(FloorMap *floors);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FloorMap, floor_map_clear)

// The space there, or NONE.
int floor_at(const FloorMap *floors, Vec at);
// The CourseKind there, or NONE.
int course_at(const FloorMap *floors, Vec at);
// How far one can go straight away from the viewer before there is floor, in cells along each axis,
// up to `most`.
double clearance_behind(const FloorMap *floors, Vec from, double most);

// Whether something of this height, standing there, would hide a part of a cramped room other than
// `own`.
bool hides_cramped_room(const FloorMap *floors, Vec at, double height, int own);

#endif
