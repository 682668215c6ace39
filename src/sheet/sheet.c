#include "sheet/sheet.h"
#include "draw/painted/painting_build.h"

static void clear_placed_plan(PlacedPlan *placed) {
    painting_free(placed->painting);
    if (placed->cutaway)
        cutaway_free(placed->cutaway);
    else
        plan_free(placed->plan);
    rulers_free(placed->rulers);
}

static void clear_panel(Panel *panel) {
    sheet_free(panel->sheet);
}

PlanOptions plan_options_of(const SheetOptions *options) {
    return (PlanOptions){.setter = options->setter,
                         .phrases = options->phrases,
                         .lighting = options->lighting,
                         .no_grid = options->no_grid,
                         .no_numbers = options->no_numbers,
                         .no_signposts = options->is_scene,
                         .is_specimen = options->is_specimen,
                         .is_overview = options->is_overview};
}

Sheet *sheet_blank(const SheetOptions *options, const char *title) {
    Sheet *sheet = g_rc_box_new(Sheet);
    *sheet = (Sheet){.style = options->setter.style,
                     .is_transparent = options->is_transparent,
                     .is_isometric = options->is_isometric,
                     .viewpoint = options->viewpoint,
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
    drawing_free(sheet->pointers);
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
