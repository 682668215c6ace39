// Steps picked at random, and runs of them after each of which the map is judged.
#ifndef ROLLMAP_TESTS_EDIT_RANDOM_STEPS_H
#define ROLLMAP_TESTS_EDIT_RANDOM_STEPS_H

#include "edit/editing.h"
#include "edit/step.h"

// Returns the map after `count` tries, and adds the steps that were done to `done`, by kind. `what`
// names the map when the test fails.
Map *run_random_steps(const Map *start, const char *what, int seed, int count,
                      int done[STEP_KIND_COUNT]);

#endif
