// A map at true scale, across as many pages as it takes.
#ifndef ROLLMAP_SHEET_BATTLE_MAP_H
#define ROLLMAP_SHEET_BATTLE_MAP_H

#include "sheet/pages.h"

// `square` is the side of a cell, in the paper's units. Returns an array of Sheet.
GPtrArray *battle_map_new(const Map *map, const SheetOptions *options, Paper paper, double square,
                          GError **error);

#endif
