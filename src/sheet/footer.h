// The foot of a sheet: legend, scale bar, compass and command.
#ifndef ROLLMAP_SHEET_FOOTER_H
#define ROLLMAP_SHEET_FOOTER_H

#include "sheet/sheet.h"

// Starts at the top of `area`, and returns where it ends.
double add_footer(Sheet *sheet, const Graph *graph, const SheetOptions *options, Box area,
                  double unit);
void paint_footer(const Pen *pen, const Sheet *sheet);

#endif
