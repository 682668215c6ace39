// Opens the walls where a course goes through them.
#ifndef ROLLMAP_DRAW_COURSE_WALL_GAPS_H
#define ROLLMAP_DRAW_COURSE_WALL_GAPS_H

#include "draw/course/course_figure.h"

// Takes out of an array of WallLine whatever lies in the open course of one of the figures.
void open_walls_for_courses(GArray *walls, const GArray *figures, Rect cells);

#endif
