// The eight pages of one folded sheet, filled in turn.
#ifndef ROLLMAP_SHEET_FOLDED_SHEET_H
#define ROLLMAP_SHEET_FOLDED_SHEET_H

#include "sheet/compose.h"
#include "sheet/paper.h"

enum { LEAVES = 8 };
static const double LEAF_MARGIN = 6.5 * 4 / 25.4;

typedef struct {
    const SheetOptions *options;
    Sheet *sheet;
    Vec leaf; // the size of a page
    int next; // from 1
    int last; // the last that a key may fill
} FoldedSheet;

// Lays an empty page on its side, and marks the cut and the folds. The caller still owns it.
FoldedSheet folded_start(Sheet *page, const SheetOptions *options);
// The next page, or two that face each other. `area` gets what lies within its margins.
Sheet *folded_add_leaf(FoldedSheet *folded, int pages, Box *area);
// They take at most half of the area. Returns what is left of it.
Box folded_add_words(const FoldedSheet *folded, Sheet *leaf, Box area, const char *words, Face face,
                     double size);
Box folded_add_heading(const FoldedSheet *folded, Sheet *leaf, Box area, const char *key);
Sheet *folded_add_cover(FoldedSheet *folded, const char *title, const char *subtitle, Box *rest);
// In the largest type that lets it end in time.
bool folded_add_key_pages(FoldedSheet *folded, const GArray *entries, GError **error);

#endif
