// What players see of a course.
#ifndef ROLLMAP_MODEL_COURSE_SIGHT_H
#define ROLLMAP_MODEL_COURSE_SIGHT_H

#include "model/map.h"

// Returns an array of Course with the parts that cross spaces in sight, for which `spaces` has a
// flag each. What it does in the rock is left out, as that would tell what lies beyond.
GArray *course_parts_in_sight(const Course *course, const Grid *owners, const bool *spaces);
void course_shift(Course *course, Point by);

#endif
