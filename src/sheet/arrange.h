// Chooses how a sheet is divided, from sizes alone.
#ifndef ROLLMAP_SHEET_ARRANGE_H
#define ROLLMAP_SHEET_ARRANGE_H

#include "base/array.h"
#include "draw/outline/box.h"

// Sizes on a sheet, in units of text: the key's font is half a unit.
static const double KEY_FONT = 0.5;
static const double KEY_INDENT = 0.95; // for a number of two digits
static const double KEY_SPACING = 0.3; // between entries
static const double GUTTER = 1.1;      // between map and key, between columns, between levels

typedef struct {
    const GArray *levels;      // of Box: the size of each, with its heading
    const GArray *key_lengths; // of int: the letters in each entry
    double map_area;           // of what is drawn on the levels
} Contents;

typedef struct {
    double unit;  // of text, in cells
    double width; // within the margins
    int levels_per_row;
    Box map; // the size of all levels together
    bool key_is_beside;
    int key_columns;
    double column_width;
} Arrangement;

// An estimate, in units, for one column of this width.
double key_height(const GArray *key_lengths, double width);
// The unit of text that suits a map with a key of this length.
double text_unit_for(double map_area, const GArray *key_lengths);
// That of the title and footer, which on a wide sheet outgrow the key's text.
double frame_unit_for(double width, double unit);
// The arrangement's own unit may differ a little from `unit`.
Arrangement arrange(const Contents *contents, double unit);
// Lays levels out in rows, each row centred, and returns the size of the whole. `places` (of Vec)
// gets each level's corner, unless it is NULL.
Box arrange_levels(const GArray *levels, int per_row, double gap, GArray *places);

#endif
