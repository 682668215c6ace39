// A strip along a line, with an edge on each side.
#ifndef ROLLMAP_DRAW_COURSE_RIBBON_H
#define ROLLMAP_DRAW_COURSE_RIBBON_H

#include "draw/outline/ring.h"
#include "model/map.h"

typedef enum { HAND_LEFT = -1, HAND_RIGHT = 1 } Hand;

typedef struct {
    Vec at;
    Vec across; // a step that takes one a cell to the right of the line
    double left, right;
} Rib;

typedef struct {
    GArray *ribs; // of Rib
    bool is_covered;
    bool is_cut_off[2]; // its first and last end are the course's, which is not drawn beyond them
    Box box;
} Ribbon;

// One for each run of a course's points, as an array of Ribbon that frees them with itself. Rails
// curve wherever `owners` has floor inside a bend.
GArray *ribbons_of_course(const Course *course, const Grid *owners);

static inline const Rib *ribbon_rib(const Ribbon *ribbon, int index) {
    return &AT(ribbon->ribs, Rib, index);
}

// So far to the right of the line.
static inline Vec rib_aside(const Rib *rib, double distance) {
    return vec_snap(
        (Vec){rib->at.x + distance * rib->across.x, rib->at.y + distance * rib->across.y});
}

// So far in from one edge, but not past the line.
static inline Vec rib_edge(const Rib *rib, Hand hand, double inset) {
    return rib_aside(rib, hand * fmax((hand == HAND_LEFT ? rib->left : rib->right) - inset, 0));
}

// Its edge as an array of Corner, with a gap at each end that is cut off.
GArray *ribbon_corners(const Ribbon *ribbon);

#endif
