// A branch of a mine's rails, to a great working that the line passes by.
#ifndef ROLLMAP_COURSE_BRANCH_LINE_H
#define ROLLMAP_COURSE_BRANCH_LINE_H

#include "course/bed.h"

// `line` holds the cells of the level's rails as Points, from the way in. It may add nothing.
void lay_branch_line(const Bed *bed, const GArray *line);

#endif
