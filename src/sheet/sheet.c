#include "sheet/sheet.h"

#include "sheet/footer.h"

static void clear_placed_plan(PlacedPlan *placed) {
    plan_free(placed->plan);
}

static void clear_panel(Panel *panel) {
    sheet_free(panel->sheet);
}

Sheet *sheet_blank(const SheetOptions *options, const char *title) {
    Sheet *sheet = g_rc_box_new(Sheet);
    *sheet = (Sheet){.style = options->setter.style,
                     .is_transparent = options->is_transparent,
                     .title = g_strdup(title),
                     .description = g_strdup(title),
                     .plans = ARRAY_OF(PlacedPlan),
                     .panels = ARRAY_OF(Panel),
                     .texts = texts_new(),
                     .rules = ARRAY_OF(Box),
                     .frames = ARRAY_OF(Box),
                     .legend = ARRAY_OF(LegendSample)};
    g_array_set_clear_func(sheet->plans, (GDestroyNotify)clear_placed_plan);
    g_array_set_clear_func(sheet->panels, (GDestroyNotify)clear_panel);
    return sheet;
}

static void clear_sheet(Sheet *sheet) {
    GArray *arrays[] = {sheet->plans, sheet->panels, sheet->texts,
                        sheet->rules, sheet->frames, sheet->legend};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        g_array_unref(arrays[i]);
    g_free(sheet->title);
    g_free(sheet->description);
    g_free(sheet->bookmark);
}

void sheet_free(Sheet *sheet) {
    g_rc_box_release_full(sheet, (GDestroyNotify)clear_sheet);
}

GPtrArray *sheets_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)sheet_free);
}

Box sheet_add_text(Sheet *sheet, Text text, double x, double y) {
    text.box.x = x;
    text.box.y = y;
    g_array_append_val(sheet->texts, text);
    return text.box;
}

double sheet_add_rule(Sheet *sheet, Box rule) {
    g_array_append_val(sheet->rules, rule);
    return rule.y + rule.h;
}

void sheet_add_panel(Sheet *sheet, Panel panel) {
    panel.sheet = g_rc_box_acquire(panel.sheet);
    g_array_append_val(sheet->panels, panel);
}

double sheet_fit(Sheet *sheet, Sheet *inner, Box area, double largest) {
    double scale = fmin(fmin(area.w / inner->width, area.h / inner->height), largest);
    sheet_add_panel(sheet, (Panel){.sheet = inner,
                                   .window = {0, 0, inner->width, inner->height},
                                   .place = box_around(box_centre(area), scale * inner->width,
                                                       scale * inner->height)});
    return scale;
}

static bool plan_is_grey(const Plan *plan) {
    bool is_grey = true;
    FOR_EACH (const Mark, tint, plan->tints)
        is_grey &= colour_is_grey(tint->colour);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        is_grey &= colour_is_grey(stamp->tint);
    return is_grey;
}

bool sheet_is_grey(const Sheet *sheet) {
    bool is_grey = style_is_grey(sheet->style);
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        is_grey &= plan_is_grey(placed->plan);
    FOR_EACH (const Panel, panel, sheet->panels)
        is_grey &= sheet_is_grey(panel->sheet);
    return is_grey;
}

// Each level starts on a whole pixel, which keeps its grid crisp.
static void paint_plan(const Pen *pen, const PlacedPlan *placed, Layer layer) {
    Vec offset = pen_snap(pen, placed->offset);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, offset.x, offset.y);
    plan_paint(pen, placed->plan, layer);
    cairo_restore(pen->cr);
}

static void paint_panel(const Pen *pen, const Panel *panel, Layer layer) {
    cairo_t *cr = pen->cr;
    Box window = panel->window;
    double scale = (panel->is_upside_down ? -1 : 1) * panel->place.w / window.w;
    if (!box_overlaps(box_grow(panel->place, 1), pen_visible(pen)))
        return;
    cairo_save(cr);
    cairo_translate(cr, box_centre(panel->place).x, box_centre(panel->place).y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -box_centre(window).x, -box_centre(window).y);
    if (window.w < panel->sheet->width || window.h < panel->sheet->height) {
        cairo_rectangle(cr, window.x, window.y, window.w, window.h);
        pen_clip(pen);
    }
    sheet_paint(panel->sheet, cr, layer);
    cairo_restore(cr);
}

void sheet_paint(const Sheet *sheet, cairo_t *cr, Layer layer) {
    Pen pen = {.cr = cr, .style = sheet->style};
    cairo_set_miter_limit(cr, 4);
    if (layer == LAYER_PAPER) {
        pen_colour(&pen, COLOUR_PAPER);
        if (!sheet->is_transparent)
            cairo_rectangle(cr, -1, -1, sheet->width + 2, sheet->height + 2);
        cairo_fill(cr);
        return;
    }
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        paint_plan(&pen, placed, layer);
    FOR_EACH (const Panel, panel, sheet->panels)
        paint_panel(&pen, panel, layer);
    if (layer != LAYER_TEXT)
        return;
    Style on_paper = style_on_paper(pen.style);
    pen.style = &on_paper;
    FOR_EACH (const Box, rule, sheet->rules)
        pen_box(&pen, box_centre(*rule).x, box_centre(*rule).y, rule->w, rule->h, FINISH_SOLID);
    FOR_EACH (const Box, frame, sheet->frames) {
        pen_add_rounded(&pen, *frame, fmin(0.045 * frame->w, 0.45));
        pen_stroke(&pen, 0.05);
    }
    paint_footer(&pen, sheet);
    texts_paint(&pen, sheet->texts);
}

void sheet_span_page(const Sheet *sheet, cairo_t *cr) {
    Box beyond = box_grow((Box){0, 0, sheet->width, sheet->height}, 2);
    cairo_rectangle(cr, beyond.x, beyond.y, 1, 1);
    cairo_rectangle(cr, beyond.x + beyond.w, beyond.y + beyond.h, 1, 1);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}
