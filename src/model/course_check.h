// The part of map_check that is about courses. The rest of the map must be sound.
#ifndef ROLLMAP_MODEL_COURSE_CHECK_H
#define ROLLMAP_MODEL_COURSE_CHECK_H

#include "model/map.h"

// Returns what is wrong, or NULL; and in `index` the course that it is blamed on.
char *find_course_fault(const Map *map, int *index);

#endif
