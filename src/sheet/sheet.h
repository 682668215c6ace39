// Something measured and ready to paint: a whole sheet, a page, or a part of one. Its unit is the
// map's cell, or on paper a quarter of an inch.
#ifndef ROLLMAP_SHEET_SHEET_H
#define ROLLMAP_SHEET_SHEET_H

#include "draw/isometric/cutaway.h"
#include "draw/isometric/viewpoint.h"
#include "draw/painted/painting.h"
#include "model/course.h"
#include "sheet/rulers.h"

typedef struct {
    Typesetter setter;
    const Phrases *phrases;
    bool bare; // the levels alone
    bool no_grid, no_numbers, no_key, no_legend, no_footer;
    bool is_overview; // of a town: its ground, with the buildings in place of the rooms
    bool is_specimen, is_isometric;
    Viewpoint viewpoint;
    Lighting lighting;
    bool is_scene; // for a virtual tabletop
    bool is_transparent;
    bool has_rulers;
    Point ruler_origin;   // the cell that the rulers show as 0,0
    int only_level;       // or 0 for all
    const char *subtitle; // or NULL for the map's own
    const char *command;  // for the footer, or NULL
    const Map *underlay;  // the GM's map, whose sheet this one must lie exactly on; or NULL
} SheetOptions;

typedef struct {
    Plan *plan;
    Cutaway *cutaway;   // or NULL; it holds the plan, and is painted in its place
    Painting *painting; // or NULL; it is painted in the place of the plan
    Rulers *rulers;     // or NULL
    Rect frame;         // the cells that it is given, with its rulers
    Vec offset;         // from the map's coordinates, or the cut-away's, to the sheet's
} PlacedPlan;

typedef struct {
    Stamp stamp; // at 0,0
    Symbol symbol;
    bool is_course; // it shows `course`, in place of those two
    CourseKind course;
    Box box; // what it may fill
} LegendSample;

typedef struct Sheet Sheet;

// Another sheet, set into this one.
typedef struct {
    Sheet *sheet;
    Box window; // the part of it that shows
    Box place;  // of the same shape
    bool is_upside_down;
} Panel;

struct Sheet {
    const Style *style;
    double width, height;
    bool is_transparent, is_isometric;
    Viewpoint viewpoint;
    char *title, *description; // for those who cannot see it
    char *bookmark;            // of a page that starts something, or NULL
    bool is_subsection;        // its bookmark goes under the last that is not
    double key_size;           // of the key's font, or 0
    GArray *plans;             // of PlacedPlan
    GArray *panels;            // of Panel
    GArray *texts;             // of Text: all that is not on a level
    GArray *rules;             // of Box
    GArray *frames;            // of Box: outlined, as cards are
    Drawing *pointers;         // the lines and arrows between cut-aways; or NULL
    GArray *legend;            // of LegendSample
    Box scale_bar, compass;    // empty where there is no footer
};

PlanOptions plan_options_of(const SheetOptions *options);

Sheet *sheet_blank(const SheetOptions *options, const char *title);
// A sheet lasts until the last panel that shows it is gone too.
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)
// An array of Sheet that frees them with itself.
GPtrArray *sheets_new(void);

// Adds text with its box's corner at x and y, and returns the box.
Box sheet_add_text(Sheet *sheet, Text text, double x, double y);
// Returns where it ends.
double sheet_add_rule(Sheet *sheet, Box rule);
void sheet_add_panel(Sheet *sheet, Panel panel);
// Sets the whole of `inner` in the middle of an area, as large as fits up to `largest`. Returns the
// scale.
double sheet_fit(Sheet *sheet, Sheet *inner, Box area, double largest);

bool sheet_is_grey(const Sheet *sheet);
// The context's unit must be the sheet's.
void sheet_paint(const Sheet *sheet, cairo_t *cr, Layer layer);
// cairo keeps the region that has been drawn on in an SVG or PDF, so that each small mark costs
// more than the last. This paints one shape that lies off the page but whose bounds hold all of it,
// which keeps that region a single rectangle. Call it before anything else is painted. It is
// filled by the even-odd rule, which tells it apart.
void sheet_span_page(const Sheet *sheet, cairo_t *cr);

#endif
