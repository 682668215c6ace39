// Lets a caller give up on long work, as when the client that asked for it has gone.
#ifndef ROLLMAP_BASE_CANCEL_H
#define ROLLMAP_BASE_CANCEL_H

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

// Long work asks `is_abandoned` now and then, and fails once the answer is true.
typedef struct {
    bool (*is_abandoned)(void *closure);
    void *closure;
    double *progress; // the share of the work that is done, for `is_abandoned` to read; or NULL
} Cancel;

// `cancel` may be NULL or zeroed, for work that is never given up.
static inline bool cancel_requested(const Cancel *cancel) {
    return cancel && cancel->is_abandoned && cancel->is_abandoned(cancel->closure);
}

// Fails once the work has been given up.
static inline bool cancel_check(const Cancel *cancel, GError **error) {
    return !cancel_requested(cancel) || fail(error, ERROR_IO, "the work was abandoned");
}

// Likewise, for work that knows how much of it is done.
static inline bool cancel_check_at(const Cancel *cancel, double share, GError **error) {
    if (cancel && cancel->progress)
        *cancel->progress = share;
    return cancel_check(cancel, error);
}

#endif
