// As many cut-aways as suit one page, with as much of their key as the bare paper holds.
#ifndef ROLLMAP_SHEET_ISOMETRIC_PAGE_H
#define ROLLMAP_SHEET_ISOMETRIC_PAGE_H

#include "sheet/isometric_sheet.h"
#include "sheet/paper.h"

// Of the levels from `first` on that share a page.
LevelStack stack_for_page(const Map *map, const SheetOptions *options, const GPtrArray *cutaways,
                          int first, Paper paper);
// The way up that leaves a stack largest.
Vec paper_for_stack(const LevelStack *stack, Paper paper);
// Fills an area of a page with the title, the stack and the key. Returns false if the key has had
// to leave out more than the rooms' names. `unit` is that of the title.
bool fill_isometric_page(Sheet *page, Box area, const Map *map, const SheetOptions *options,
                         const LevelStack *stack, double unit);

#endif
