// Rolls for the courses of each level, and lays them on a map that is placed but not furnished.
#ifndef ROLLMAP_COURSE_LAY_COURSES_H
#define ROLLMAP_COURSE_LAY_COURSES_H

#include "model/map.h"
#include "theme/theme.h"

// Fails only if a theme's text grows past the limit.
bool lay_courses(Map *map, const Theme *theme, uint64_t seed, GError **error);

#endif
