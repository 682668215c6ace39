// A map on paper: a page for each level, and more where its key runs on.
#ifndef ROLLMAP_SHEET_PAGES_H
#define ROLLMAP_SHEET_PAGES_H

#include "sheet/compose.h"
#include "sheet/paper.h"

// Returns an array of Sheet.
GPtrArray *pages_new(const Map *map, const SheetOptions *options, Paper paper);
// All on one page, for a format that has no more. It warns if the key becomes too small to read.
Sheet *page_new(const Map *map, const SheetOptions *options, Paper paper);

Sheet *page_blank(const Map *map, const SheetOptions *options, Vec size);
static inline Box page_area(const Sheet *page) {
    return box_grow((Box){0, 0, page->width, page->height}, -PAGE_MARGIN);
}
// The most that a title and subtitle may take.
static inline Box page_title_area(const Sheet *page) {
    Box area = page_area(page);
    area.h /= 4;
    return area;
}
void number_page(Sheet *page, const SheetOptions *options, int number);

#endif
