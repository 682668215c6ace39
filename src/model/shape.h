// The catalogue of room shapes.
#ifndef ROLLMAP_MODEL_SHAPE_H
#define ROLLMAP_MODEL_SHAPE_H

#include "base/geometry.h"

#include <stdint.h>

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

// A shape that fills a box, touching all four sides.
typedef struct {
    Shape shape;
    Size size;
    Side facing;      // where its point or curve looks; an L lacks the corner clockwise from there
    uint64_t variety; // tells one cave from another
} Figure;

// The least side of a box in which a shape can be recognised.
int shape_least_side(Shape shape);
// Whether a shape is drawn along its cells' edges. The others cut through their corner cells.
bool shape_is_square_cut(Shape shape);
// The cells along each side that an octagon's corner takes.
int octagon_cut(Size size);

// These count cells from the box's corner.
bool figure_has(const Figure *figure, Point cell);
// Where along one side of the box a door looks right. Going in from there always meets floor.
Span figure_door_span(const Figure *figure, Side side);

#endif
