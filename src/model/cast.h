// Characters who are on no map, as `rollmap npc` rolls them.
#ifndef ROLLMAP_MODEL_CAST_H
#define ROLLMAP_MODEL_CAST_H

#include "dice/log.h"
#include "model/person.h"

typedef struct {
    const char *place; // where they are at home, as in "a castle"; or NULL
    const char *seed;
    GArray *people; // of Person
    RollLog *log;
    GStringChunk *texts; // holds all the texts above
} Cast;

Cast *cast_new(const char *place);
void cast_free(Cast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cast, cast_free)

#endif
