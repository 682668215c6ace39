// Characters on cards, to cut out.
#ifndef ROLLMAP_SHEET_CARDS_H
#define ROLLMAP_SHEET_CARDS_H

#include "sheet/pages.h"

// All of a cast on one sheet.
Sheet *cards_new(const Map *cast, const SheetOptions *options);
// Returns an array of Sheet.
GPtrArray *card_pages_new(const Map *cast, const SheetOptions *options, Paper paper);

#endif
