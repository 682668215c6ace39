// The steps most like one that was refused, to suggest one that can be done.
#ifndef ROLLMAP_EDIT_NEAREST_STEP_H
#define ROLLMAP_EDIT_NEAREST_STEP_H

#include "edit/editor.h"

// An array of Step, the nearest first. They share their parts with `step`.
GArray *list_nearby_steps(const Map *map, const Step *step);
// "it can move 2 east". The caller frees it.
char *describe_nearby_step(const Step *step);

#endif
