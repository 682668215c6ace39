// The catalogue of room shapes.
#ifndef ROLLMAP_MODEL_SHAPE_H
#define ROLLMAP_MODEL_SHAPE_H

typedef enum {
    SHAPE_RECT,
    SHAPE_ROUND,
    SHAPE_OCTAGON,
    SHAPE_HEXAGON,
    SHAPE_HALF_ROUND,
    SHAPE_TRIANGLE,
    SHAPE_L,
    SHAPE_CROSS,
    SHAPE_CAVE,
} Shape;

extern const char *const SHAPE_NAMES[]; // ends in NULL

#endif
