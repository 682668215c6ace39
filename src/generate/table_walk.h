// One die that walks over a table: 1 to 4 pick, and 5 and 6 step aside.
#ifndef ROLLMAP_GENERATE_TABLE_WALK_H
#define ROLLMAP_GENERATE_TABLE_WALK_H

#include "base/geometry.h"
#include "dice/table_dice.h"

// These append each face to `faces` (of int), and return the cell's column and row.

// Over the three columns of occupations.
Point walk_jobs(TableDice *dice, GArray *faces);
// Over the six rows of a grid, from the one labelled `start_face`.
Point walk_grid(TableDice *dice, int start_face, const char *rule, GArray *faces);

#endif
