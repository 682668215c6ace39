// The steps that a GM asks for every day, picked at random. The benchmark times these too.
#ifndef ROLLMAP_TESTS_EDIT_ORDINARY_STEPS_H
#define ROLLMAP_TESTS_EDIT_ORDINARY_STEPS_H

#include "dice/random.h"
#include "edit/step.h"
#include "model/map.h"

static const StepKind ORDINARY_STEPS[] = {STEP_MOVE, STEP_RESIZE, STEP_ADD,   STEP_REMOVE,
                                          STEP_LINK, STEP_PUT,    STEP_REGROW};

// One of the spaces that have a number.
const Space *pick_room(const Map *map, Random *random);
// A sentence for one of those kinds. Each level must have two rooms. The caller frees it.
char *pick_ordinary_step(StepKind kind, const Map *map, Random *random);

#endif
