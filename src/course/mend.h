// Brings the courses of a level back in step with its floor, after that has changed.
#ifndef ROLLMAP_COURSE_MEND_H
#define ROLLMAP_COURSE_MEND_H

#include "model/map.h"

// `is_changed` has a flag for each space whose floor or doors are not as they were in `before`.
// A stream or chasm stays where it is, and closes where it must. A channel or rails follow a room
// that has moved, and are parted where their way is gone. Furniture is left to the caller.
void mend_courses(Map *map, const Map *before, const bool *is_changed);

#endif
