// Counts the placer's work. It is counted and never timed, so a map is the same on every machine.
#ifndef ROLLMAP_PLACE_SHARED_WORK_H
#define ROLLMAP_PLACE_SHARED_WORK_H

#include "base/cancel.h"

#include <stdint.h>

// A step is about as much work as looking at one cell in a search.
typedef struct {
    int64_t steps;
    int64_t ceiling;       // or 0 for the one that suits the graph
    int64_t last_step;     // past which even the cheap way is given up; or 0, as for the ceiling
    const Cancel *cancel;  // or NULL
    int64_t next_question; // the count at which `cancel` is asked again
    bool is_abandoned;
} Work;

static inline bool work_is_exhausted(const Work *work) {
    return work->last_step && work->steps > work->last_step;
}

// Adds to the count. Returns false once the work is given up, by the caller or for its size.
static inline bool work_add(Work *work, int64_t steps) {
    enum { STEPS_BETWEEN_QUESTIONS = 50000 };
    work->steps += steps;
    if (work->steps >= work->next_question && !work->is_abandoned) {
        work->next_question = work->steps + STEPS_BETWEEN_QUESTIONS;
        work->is_abandoned = work_is_exhausted(work) || cancel_requested(work->cancel);
    }
    return !work->is_abandoned;
}

// Past the ceiling nothing is polished or tried a second time: each stage takes the first valid
// result that it finds.
static inline bool work_is_spent(const Work *work) {
    return work->steps > work->ceiling || work->is_abandoned;
}

#endif
