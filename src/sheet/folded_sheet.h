// The eight pages of one folded sheet, filled in turn.
#ifndef ROLLMAP_SHEET_FOLDED_SHEET_H
#define ROLLMAP_SHEET_FOLDED_SHEET_H

#include "sheet/compose.h"
#include "sheet/paper.h"

enum { LEAVES = 8 };
static const double LEAF_MARGIN = 6.5 * 4 / 25.4;

typedef struct {
    const Map *map;
    const SheetOptions *options;
    Sheet *sheet;
    Vec leaf; // the size of a page
    int next; // from 1
    int last; // the last that a key may fill
} Booklet;

Booklet booklet_start(const Map *map, const SheetOptions *options, Paper paper);
// The next page, or two that face each other. `area` gets what lies within its margins.
Sheet *booklet_add_leaf(Booklet *booklet, int pages, Box *area);
// They take at most half of the area. Returns what is left of it.
Box booklet_add_words(const Booklet *booklet, Sheet *leaf, Box area, const char *words, Face face,
                      double size);
Box booklet_add_heading(const Booklet *booklet, Sheet *leaf, Box area, const char *key);
Sheet *booklet_add_cover(Booklet *booklet, const char *title, const char *subtitle, Box *rest);
// In the largest type that lets it end in time.
bool booklet_add_key_pages(Booklet *booklet, const GArray *entries, GError **error);

#endif
