// The log of rolls, in the order rolled.
#ifndef ROLLMAP_DICE_LOG_H
#define ROLLMAP_DICE_LOG_H

#include "base/array.h"
#include "base/geometry.h"

typedef struct {
    const char *rule;    // as in "cluster.die"
    const char *subject; // the id of what was rolled for, or NULL
    Side side;           // the subject's wall that the roll decides, or SIDE_NONE
    const char *other;   // the id of the space behind that wall, or NULL
    const int *faces;
    int face_count;
    const char *result;
} Roll;

typedef struct {
    GArray *rolls; // of Roll
    GStringChunk *texts;
    GPtrArray *faces;
} RollLog;

RollLog *roll_log_new(void);
void roll_log_free(RollLog *log);
// Keeps a copy of everything that `roll` points to.
void roll_log_add(RollLog *log, Roll roll);

#endif
