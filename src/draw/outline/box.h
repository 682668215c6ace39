// Points and boxes on paper, in cells.
#ifndef ROLLMAP_DRAW_OUTLINE_BOX_H
#define ROLLMAP_DRAW_OUTLINE_BOX_H

#include "base/geometry.h"

#include <math.h>

// A vector picture's own units, whatever its size in pixels.
enum { UNITS_PER_CELL = 70 };

typedef struct {
    double x, y, w, h;
} Box;

typedef struct {
    Vec from, to;
} Stroke;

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

static inline Vec vec_towards(Vec from, Vec heading, double distance) {
    return (Vec){from.x + heading.x * distance, from.y + heading.y * distance};
}

static inline Vec vec_between(Vec from, Vec to, double share) {
    return (Vec){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static inline Vec vec_at_angle(double angle, double length) {
    return (Vec){length * cos(angle), length * sin(angle)};
}

// On a cell's side, going clockwise round it from 0 to 1.
static inline Vec along_side(Point cell, Side side, double share) {
    return vec_move(vec_move((Vec){cell.x + 0.5, cell.y + 0.5}, side, 0.5), side_turn(side, 1),
                    share - 0.5);
}

// On whole units, a rough line looks the same and takes half the bytes in an SVG.
static inline Vec vec_snap(Vec at) {
    return (Vec){round(at.x * UNITS_PER_CELL) / UNITS_PER_CELL,
                 round(at.y * UNITS_PER_CELL) / UNITS_PER_CELL};
}

// For a hash table. Places that differ only in their last bits get the same key.
static inline gint64 place_key(Vec at) {
    static const double GRAIN = 1024;
    return (gint64)llround(at.y * GRAIN) * G_MAXINT + llround(at.x * GRAIN);
}

static inline double vec_distance(Vec a, Vec b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline bool vec_is_on_grid(Vec at) {
    return at.x == round(at.x) && at.y == round(at.y);
}

// One cell long, to the stroke's left. For the edge of a floor that is away from the floor.
static inline Vec outward_of(Stroke edge) {
    double length = fmax(vec_distance(edge.from, edge.to), 1e-9);
    return (Vec){(edge.to.y - edge.from.y) / length, (edge.from.x - edge.to.x) / length};
}

// Above 0 for a place on the stroke's right, and below 0 for one on its left.
static inline double stroke_side(Stroke stroke, Vec at) {
    return (stroke.to.x - stroke.from.x) * (at.y - stroke.from.y) -
           (stroke.to.y - stroke.from.y) * (at.x - stroke.from.x);
}

static inline double stroke_distance(Stroke stroke, Vec at) {
    Vec run = {stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    double share = ((at.x - stroke.from.x) * run.x + (at.y - stroke.from.y) * run.y) /
                   fmax(run.x * run.x + run.y * run.y, 1e-12);
    return vec_distance(at, vec_between(stroke.from, stroke.to, CLAMP(share, 0, 1)));
}

#endif
