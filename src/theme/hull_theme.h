// A theme's `hull`, which makes its levels the decks of a ship or a station.
#ifndef ROLLMAP_THEME_HULL_THEME_H
#define ROLLMAP_THEME_HULL_THEME_H

#include "model/symbol.h"
#include "parse/node.h"

typedef struct {
    bool is_set;
    Symbol ways[SYMBOL_COUNT]; // what takes the place of each kind of way, which may be itself
} HullTheme;

// Reads one file's `hull` in place of what earlier files gave. A NULL node is fine.
bool hull_theme_read(HullTheme *hull, const Node *node, GError **error);

#endif
