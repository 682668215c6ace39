#include "model/shape.h"

#include <stddef.h>

const char *const SHAPE_NAMES[] = {
    [SHAPE_RECT] = "rect",
    [SHAPE_ROUND] = "round",
    [SHAPE_OCTAGON] = "octagon",
    [SHAPE_HEXAGON] = "hexagon",
    [SHAPE_HALF_ROUND] = "half-round",
    [SHAPE_TRIANGLE] = "triangle",
    [SHAPE_L] = "l",
    [SHAPE_CROSS] = "cross",
    [SHAPE_CAVE] = "cave",
    NULL,
};
