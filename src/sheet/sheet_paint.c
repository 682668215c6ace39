// Paints a measured sheet, one layer at a time.
#include "draw/canvas/painting_paint.h"
#include "draw/isometric/cutaway_paint.h"
#include "sheet/footer.h"
#include "sheet/sheet.h"

// Each level starts on a whole pixel, which keeps its grid crisp.
static void paint_plan(const Pen *pen, const PlacedPlan *placed, Layer layer) {
    Vec offset = pen_snap(pen, placed->offset);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, offset.x, offset.y);
    if (placed->cutaway)
        cutaway_paint(pen, placed->cutaway, layer);
    else if (placed->painting)
        painting_paint(pen, placed->painting,
                       box_of_rect(placed->rulers ? placed->rulers->cells : placed->frame), layer);
    else
        plan_paint(pen, placed->plan, layer);
    if (placed->rulers && layer == LAYER_TEXT)
        rulers_paint(pen, placed->rulers);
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
    if (sheet->pointers)
        drawing_paint(&pen, sheet->pointers);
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
