// The foot of a sheet: legend, scale bar, compass and command.
#ifndef ROLLMAP_SHEET_FOOTER_H
#define ROLLMAP_SHEET_FOOTER_H

#include "sheet/sheet.h"

typedef struct {
    const Graph *graph;
    const Sheet *levels; // what the legend explains: its own, and those of its panels
    double map_scale;    // the sheet's units for each cell; 0 for no scale bar
    bool is_on_paper;    // which cannot grow, so a long command is cut short
} Footer;

// Starts with a rule at the top of `area`, and returns where it ends.
double add_footer(Sheet *sheet, const Footer *footer, const SheetOptions *options, Box area,
                  double unit);
// A footer alone, for an array of Sheet that are shown at no known scale.
Sheet *legend_new(const Graph *graph, const GPtrArray *levels, const SheetOptions *options);
void paint_footer(const Pen *pen, const Sheet *sheet);

#endif
