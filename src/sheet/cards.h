// Characters on cards, to cut out.
#ifndef ROLLMAP_SHEET_CARDS_H
#define ROLLMAP_SHEET_CARDS_H

#include "sheet/sheet.h"

// In cells, which print at a quarter of an inch: the size of a playing card, or half of one.
Vec card_size(const Person *person);
// Adds one card, with its corner at `corner`.
void sheet_add_card(Sheet *sheet, const SheetOptions *options, const Person *person, Box card);
// All of a cast on one sheet.
Sheet *cards_new(const Graph *cast, const SheetOptions *options);

#endif
