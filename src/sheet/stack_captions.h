// The dotted lines between the levels of a stack, and the words that point at its ways in.
#ifndef ROLLMAP_SHEET_STACK_CAPTIONS_H
#define ROLLMAP_SHEET_STACK_CAPTIONS_H

#include "sheet/sheet_parts.h"

typedef struct {
    bool has_headings;
    double least_font; // for a stack that will be shrunk to a page
} CaptionWish;

// The sheet's plans are cut-aways in their places. What is added may lie off its edges. Adds the
// room that it takes to an array of Box.
void caption_stack(Sheet *sheet, const Graph *graph, const SheetOptions *options, CaptionWish wish,
                   GArray *taken);

#endif
