// Compares a map before and after a step, part by part and by id.
#ifndef ROLLMAP_TESTS_EDIT_UNCHANGED_H
#define ROLLMAP_TESTS_EDIT_UNCHANGED_H

#include "edit/step.h"
#include "model/map.h"

// Describes a change that the step had no right to make; or returns NULL. `warnings` are the
// step's own.
char *find_stray_change(const Map *before, const Map *after, const Step *step,
                        const char *warnings);
// Describes any difference in the parts of two maps; or returns NULL.
char *find_any_change(const Map *before, const Map *after);

#endif
