// Points and boxes on paper, in cells.
#ifndef ROLLMAP_DRAW_BOX_H
#define ROLLMAP_DRAW_BOX_H

#include "base/geometry.h"

#include <math.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    double x, y, w, h;
} Box;

static inline Box box_of_rect(Rect rect) {
    return (Box){rect.x, rect.y, rect.w, rect.h};
}

static inline Box box_around(Vec centre, double w, double h) {
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Vec box_centre(Box box) {
    return (Vec){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box box_grow(Box box, double by) {
    return (Box){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

static inline Box box_shift(Box box, Vec by) {
    return (Box){box.x + by.x, box.y + by.y, box.w, box.h};
}

static inline bool box_overlaps(Box a, Box b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline Box box_union(Box a, Box b) {
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (Box){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

// The cells that a box touches.
static inline Rect box_cells(Box box) {
    int x = (int)floor(box.x);
    int y = (int)floor(box.y);
    return (Rect){x, y, (int)ceil(box.x + box.w) - x, (int)ceil(box.y + box.h) - y};
}

static inline Vec vec_move(Vec from, Side side, double distance) {
    Point step = point_step((Point){0, 0}, side);
    return (Vec){from.x + step.x * distance, from.y + step.y * distance};
}

static inline double vec_distance(Vec a, Vec b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

#endif
