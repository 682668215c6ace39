// Sizes of paper, in quarters of an inch.
#ifndef ROLLMAP_SHEET_PAPER_H
#define ROLLMAP_SHEET_PAPER_H

#include "base/error.h"
#include "draw/outline/box.h"

enum { UNITS_PER_INCH = 4, POINTS_PER_UNIT = 18 };
static const double UNITS_PER_MM = 4 / 25.4;
// What a home printer may not reach, and a little more.
static const double PAGE_MARGIN = 10 * 4 / 25.4;
// Text that is too long for its place shrinks to 6 pt, and is then cut short.
static const double LEAST_FONT = 6.0 / POINTS_PER_UNIT;

typedef struct {
    Vec size;      // upright, unless it is fixed
    bool is_fixed; // it may not be turned
} Paper;

// "a4", "letter", or a size such as "200x300mm". `orientation` is "portrait", "landscape" or NULL.
bool paper_parse(const char *name, const char *orientation, Paper *paper, GError **error);
// "1in", "25mm" or "2.5cm".
bool length_parse(const char *text, double *length);

// The ways that it may lie, and the size in each.
static inline int paper_turns(Paper paper) {
    return paper.is_fixed ? 1 : 2;
}

static inline Vec paper_turned(Paper paper, int turn) {
    return turn ? (Vec){paper.size.y, paper.size.x} : paper.size;
}

#endif
