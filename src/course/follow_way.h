// A channel or rails along a level's main way.
#ifndef ROLLMAP_COURSE_FOLLOW_WAY_H
#define ROLLMAP_COURSE_FOLLOW_WAY_H

#include "course/track.h"
#include "dice/random.h"

// Adds it to the map, unless the level has no two spaces with an open way between them.
void lay_along_main_way(const Bed *bed, CourseKind kind, Random *random);

#endif
