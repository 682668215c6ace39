// A sheet of whatever size its map needs.
#ifndef ROLLMAP_SHEET_COMPOSE_H
#define ROLLMAP_SHEET_COMPOSE_H

#include "sheet/sheet_parts.h"

Sheet *sheet_new(const Map *map, const SheetOptions *options);

// One level alone, in a margin of whole cells.
Sheet *sheet_of_level(const Map *map, const SheetOptions *options, int level);
// Likewise, in a frame that all levels share, for a virtual tabletop.
Sheet *sheet_of_scene(const Map *map, const SheetOptions *options, int level);
// All of them, each with its name, in rows that suit a space `shape` times as wide as high.
Sheet *sheet_of_levels(const Map *map, const SheetOptions *options, double shape);
#endif
