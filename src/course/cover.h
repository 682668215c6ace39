// Closes a stream or chasm wherever it would be in the way, or be a way.
#ifndef ROLLMAP_COURSE_COVER_H
#define ROLLMAP_COURSE_COVER_H

#include "course/bed.h"
#include "model/course.h"

// Afterwards it is open near no door or flight, and no open run of it touches two spaces. So it is
// no short cut, whatever is locked or hidden. Nothing that was covered is opened.
void cover_between_spaces(const Bed *bed, Course *course);
// Covers the points that touch one space. Returns whether there were any.
bool cover_in_space(const Bed *bed, Course *course, int space);

#endif
