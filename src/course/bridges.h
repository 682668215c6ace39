// Bridges that keep every way dry.
#ifndef ROLLMAP_COURSE_BRIDGES_H
#define ROLLMAP_COURSE_BRIDGES_H

#include "course/bed.h"
#include "model/course.h"

// Keeps the bridges that still join two banks, and adds what is lacking. Where no bridge will
// serve, the course is covered.
void bridge_course(const Bed *bed, Course *course);
// What looks ill made: scraps of bank that lead nowhere, and bridges that end at a wall or stand
// close together.
int count_crossing_faults(const Bed *bed, const Course *course);

#endif
