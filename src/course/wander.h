// A stream or chasm from one edge of a level to the other, through one of its large rooms.
#ifndef ROLLMAP_COURSE_WANDER_H
#define ROLLMAP_COURSE_WANDER_H

#include "course/bed.h"
#include "dice/random.h"
#include "model/course.h"

// Adds it to the map, unless no room has space for it between its doors.
void lay_wandering_course(const Bed *bed, CourseKind kind, Random *random);

#endif
