// What is drawn freely on a map. A mark never changes where one can walk.
#ifndef ROLLMAP_MODEL_MARK_H
#define ROLLMAP_MODEL_MARK_H

#include "base/colour.h"
#include "model/symbol.h"

typedef enum {
    MARK_DIAGONAL, // cuts a corner off a space's floor, along a straight line
    MARK_ARC,      // likewise along a quarter circle, whose radius is the mark's size
    MARK_COLOUR,   // of the floor; or with a side, of the door there
    MARK_LABEL,
    MARK_SYMBOL,
} MarkKind;

extern const char *const MARK_NAMES[]; // of the kinds before MARK_SYMBOL; ends in NULL

typedef struct {
    MarkKind kind;
    Symbol symbol;
    int level;
    double x, y; // the north-west corner of its cells
    Size size;
    // The edge that a wall's symbol is on. With SIDE_NONE it is on the cell's diagonal.
    Side side;
    // What a symbol faces. A slanting or curved mark faces the corner clockwise from there. A label
    // that faces east starts at its cell, and any other is centred on it.
    Side facing;
    Colour colour;
    const char *text; // belongs to the graph
    bool secret;
} Mark;

// The cells that it starts in.
Rect mark_cells(const Mark *mark);

#endif
