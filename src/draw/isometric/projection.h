// From the map's cells and heights to the paper. The map has been turned so that it is seen from
// the south-east: x runs to the lower right, y to the lower left, and z up.
#ifndef ROLLMAP_DRAW_ISOMETRIC_PROJECTION_H
#define ROLLMAP_DRAW_ISOMETRIC_PROJECTION_H

#include "draw/outline/box.h"

typedef struct {
    double x, y, z;
} Vec3;

// What a cell's step along the ground, or up from it, is on paper.
static const double STEP_ACROSS = 46.0 / UNITS_PER_CELL;
static const double STEP_DOWN = 26.0 / UNITS_PER_CELL;
static const double STEP_UP = 49.0 / UNITS_PER_CELL;

static inline Vec3 at_height(Vec at, double height) {
    return (Vec3){at.x, at.y, height};
}

static inline Vec project(Vec3 at) {
    return (Vec){(at.x - at.y) * STEP_ACROSS, (at.x + at.y) * STEP_DOWN - at.z * STEP_UP};
}

static inline Vec project_at(Vec at, double height) {
    return project(at_height(at, height));
}

// The place on the floor that is drawn at a place on paper.
static inline Vec floor_under(Vec at) {
    return (Vec){(at.y / STEP_DOWN + at.x / STEP_ACROSS) / 2,
                 (at.y / STEP_DOWN - at.x / STEP_ACROSS) / 2};
}

static inline Vec3 vec3_between(Vec3 from, Vec3 to, double share) {
    return (Vec3){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y),
                  from.z + share * (to.z - from.z)};
}

// How far along the viewer's line of sight a place lies, rising towards the viewer. For a surface's
// normal, it is above 0 if the surface can be seen.
static inline double nearness(Vec3 at) {
    return at.x + at.y + at.z * 2 * STEP_DOWN / STEP_UP;
}

static inline bool faces_viewer(Vec outward) {
    return outward.x + outward.y > 0.01;
}

static inline Vec side_heading(Side side) {
    return vec_move((Vec){0, 0}, side, 1);
}

#endif
