// The key, flowed into columns.
#ifndef ROLLMAP_SHEET_KEY_COLUMNS_H
#define ROLLMAP_SHEET_KEY_COLUMNS_H

#include "describe/key.h"
#include "sheet/arrange.h"
#include "sheet/sheet.h"

// The letters in each entry, as an array of int.
GArray *key_lengths(const GArray *entries);
static inline double column_width_in(double width, int columns, double unit) {
    return (width + GUTTER * unit) / columns - GUTTER * unit;
}

// A key, set to one width, that can run on from place to place.
typedef struct KeyFlow KeyFlow;

KeyFlow *key_flow_new(const Typesetter *setter, const GArray *entries, double unit,
                      double column_width);
// Sets more entries after the others.
void key_flow_add(KeyFlow *flow, const GArray *entries);
void key_flow_free(KeyFlow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KeyFlow, key_flow_free)
// Of what is left, in even columns.
double key_flow_height(const KeyFlow *flow, int columns);
// Moves as much as fits onto a sheet.
void key_flow_fill(KeyFlow *flow, Sheet *sheet, Box area, int columns);
bool key_flow_is_done(const KeyFlow *flow);

// Fills the columns evenly from the top of `area`, and returns their height. A key much shorter
// than the area is set a little looser.
double add_key_columns(Sheet *sheet, const Typesetter *setter, const GArray *entries,
                       const Arrangement *plan, Box area);

#endif
