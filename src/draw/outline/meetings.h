// Finds where straight lines cross or touch one another.
#ifndef ROLLMAP_DRAW_OUTLINE_MEETINGS_H
#define ROLLMAP_DRAW_OUTLINE_MEETINGS_H

#include "base/array.h"
#include "draw/outline/box.h"

// An end that is this near a stroke touches it. That is more than any file rounds a place by.
static const double TOUCHING_CELLS = 0.002;

typedef struct {
    int stroke, other; // indexes
    Vec at;
    double along; // from the start of `stroke`
} Meeting;

// Takes an array of Stroke, and returns one of Meeting, in order along each stroke in turn. Each
// meeting is listed for both of its strokes, and may be listed more than once. A stroke does not
// meet the next one if that starts where it ends.
GArray *find_meetings(const GArray *strokes);

static inline bool stroke_ends_at(Stroke stroke, Vec at) {
    return fmin(vec_distance(stroke.from, at), vec_distance(stroke.to, at)) <= TOUCHING_CELLS;
}

#endif
