// A finished sheet, measured and ready to paint: title, levels, key, legend, scale and compass.
// Its unit is the map's cell.
#ifndef ROLLMAP_SHEET_SHEET_H
#define ROLLMAP_SHEET_SHEET_H

#include "draw/plan.h"

typedef struct {
    Typesetter setter;
    const Phrases *phrases;
    bool bare; // the levels alone
    bool no_grid, no_numbers, no_key, no_legend, no_footer;
    bool is_transparent;
    const char *subtitle; // or NULL for the map's own
    const char *command;  // for the footer, or NULL
} SheetOptions;

typedef struct {
    Plan *plan;
    Rect frame; // the cells that it is given
    Vec offset; // from the map's coordinates to the sheet's
} PlacedPlan;

typedef struct {
    Stamp stamp; // at 0,0
    Symbol symbol;
    Box box; // what it may fill
} LegendSample;

typedef struct {
    const Style *style;
    double width, height;
    bool is_transparent;
    char *title, *description; // for those who cannot see it
    GArray *plans;             // of PlacedPlan
    GArray *texts;             // of Text: all that is not on a level
    GArray *rules;             // of Box
    GArray *frames;            // of Box: outlined, as cards are
    GArray *legend;            // of LegendSample
    Box scale_bar, compass;    // empty on a bare sheet
} Sheet;

Sheet *sheet_new(const Map *map, const SheetOptions *options);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

bool sheet_is_grey(const Sheet *sheet);
// The context's unit must be the cell.
void sheet_paint(const Sheet *sheet, cairo_t *cr, Layer layer);

// For the parts of a sheet.

Sheet *sheet_blank(const SheetOptions *options, const char *title);
// Returns where it ends.
double sheet_add_rule(Sheet *sheet, Box rule);
// Adds text with its box's corner at x and y, and returns the box.
Box sheet_add_text(Sheet *sheet, Text text, double x, double y);

#endif
