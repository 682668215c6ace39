// The lesser channels of a sewer, which join its main one from rooms that would be dry.
#ifndef ROLLMAP_COURSE_SIDE_DRAIN_H
#define ROLLMAP_COURSE_SIDE_DRAIN_H

#include "course/bed.h"

// The level's main channel must be the last of the map's courses. It may add nothing.
void lay_side_drains(const Bed *bed);

#endif
