// Characters on cards, to cut out.
#ifndef ROLLMAP_SHEET_CARDS_H
#define ROLLMAP_SHEET_CARDS_H

#include "model/cast.h"
#include "sheet/pages.h"

// An empty page with the title that every cast has.
Sheet *cast_page_blank(const SheetOptions *options, Vec size);
// All of a cast on one sheet.
Sheet *cards_new(const Cast *cast, const SheetOptions *options);
// Returns an array of Sheet.
GPtrArray *card_pages_new(const Cast *cast, const SheetOptions *options, Paper paper);

#endif
