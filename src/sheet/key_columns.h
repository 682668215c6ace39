// The key, flowed into columns.
#ifndef ROLLMAP_SHEET_KEY_COLUMNS_H
#define ROLLMAP_SHEET_KEY_COLUMNS_H

#include "describe/key.h"
#include "sheet/arrange.h"
#include "sheet/sheet.h"

// The letters in each entry, as an array of int.
GArray *key_lengths(const GArray *entries);
// Fills the columns evenly from the top of `area`, and returns their height. A key much shorter
// than the area is set a little looser.
double add_key_columns(Sheet *sheet, const Typesetter *setter, const GArray *entries,
                       const Arrangement *plan, Box area);

#endif
