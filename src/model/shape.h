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

// The ways that leave the far end of a corridor, as seen when walking along it.
enum { ARM_LEFT = 1, ARM_RIGHT = 2, ARM_AHEAD = 4 };
enum { ARM_CELLS = 2 };

// A corridor that runs from the back of its box, and may turn or branch at its end.
typedef struct {
    int breadth;   // 0 for any other space
    unsigned arms; // ARM_AHEAD counts only with one of the others
} Corridor;

// A shape that fills a box, touching all four sides.
typedef struct {
    Shape shape;
    Size size;
    Side facing;      // where its point or curve looks; an L lacks the corner clockwise from there
    uint64_t variety; // tells one cave from another
    Corridor corridor;
    bool is_junction; // only the middle cell, with the box round it to part the passages that meet
                      // there
} Figure;

// The least side of a box in which a shape can be recognised.
int shape_least_side(Shape shape);
// Whether a shape is drawn along its cells' edges. The others cut through their corner cells.
bool shape_is_square_cut(Shape shape);
// Whether a quarter turn changes a shape that fills a square.
bool shape_points_somewhere(Shape shape);
// The cells along each side that an octagon's corner takes.
int octagon_cut(Size size);

// The box of a corridor that heads north, and runs `cells` before any turn.
Size corridor_size(Corridor corridor, int cells);

// These count cells from the box's corner.
bool figure_has(const Figure *figure, Point cell);
// Whether a cell is floor that no curved or slanting wall cuts through.
bool figure_has_whole(const Figure *figure, Point cell);
// Appends its cells to an array of Rect, with the corner of its box at `corner`.
void figure_collect_cells(const Figure *figure, Point corner, GArray *rects);
// Where along one side of the box a door looks right. Going in from there always meets floor.
Span figure_door_span(const Figure *figure, Side side);

#endif
