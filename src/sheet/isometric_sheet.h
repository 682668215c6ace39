// A stack of cut-aways, with its title and key in the paper that it leaves bare.
#ifndef ROLLMAP_SHEET_ISOMETRIC_SHEET_H
#define ROLLMAP_SHEET_ISOMETRIC_SHEET_H

#include "sheet/key_blocks.h"

// Of whatever size the map needs.
Sheet *isometric_sheet_new(const Map *map, const SheetOptions *options);
// The levels alone.
Sheet *isometric_levels_new(const Map *map, const SheetOptions *options, bool has_headings);

// For pages, which are made of the same parts.

// Title and subtitle, no wider than `width`.
Sheet *title_block_new(const Map *map, const SheetOptions *options, double width, double unit);
void add_laid_out_parts(Sheet *sheet, const BlockLayout *layout, Sheet *title,
                        const LevelStack *stack, const GArray *blocks);

#endif
