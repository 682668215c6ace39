// From the top: title and subtitle, a rule, the levels and the key, a rule, the footer.
#include "sheet/sheet.h"

#include "describe/headings.h"
#include "sheet/footer.h"
#include "sheet/key_columns.h"

#include <string.h>

// In units of text.
static const double MARGIN = 1.2;
static const double TITLE_FONT = 1.45;
static const double SUBTITLE_FONT = 0.56;
static const double LEVEL_FONT = 0.66;
static const double LEVEL_HEADING = 1.2;

Box sheet_add_text(Sheet *sheet, Text text, double x, double y) {
    text.box.x = x;
    text.box.y = y;
    g_array_append_val(sheet->texts, text);
    return text.box;
}

static void clear_placed_plan(PlacedPlan *placed) {
    plan_free(placed->plan);
}

// Side by side, the two ends of a flight stand level with each other, unless that wastes much
// paper.
static void register_levels(Sheet *sheet) {
    Rect all = {0};
    int tallest = 0;
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        all = rect_union(all, placed->frame);
        tallest = MAX(tallest, placed->frame.h);
    }
    FOR_EACH (PlacedPlan, placed, sheet->plans)
        if (4 * all.h <= 5 * tallest)
            placed->frame = (Rect){placed->frame.x, all.y, placed->frame.w, all.h};
}

static void add_plans(Sheet *sheet, const Map *map, const SheetOptions *options) {
    int deepest = graph_deepest_level(map->graph);
    for (int level = 1; level <= deepest; level++) {
        if (rect_is_empty(map_level_bounds(map, level)))
            continue;
        PlacedPlan placed = {.plan = plan_new(map, level,
                                              &(PlanOptions){.setter = options->setter,
                                                             .phrases = options->phrases,
                                                             .no_grid = options->no_grid,
                                                             .no_numbers = options->no_numbers})};
        placed.frame = box_cells(placed.plan->box);
        g_array_append_val(sheet->plans, placed);
    }
    register_levels(sheet);
}

// In whole cells, as a bare sheet's margins must be.
static GArray *measure_levels(const Sheet *sheet, double heading) {
    GArray *levels = ARRAY_OF(Box);
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        Box box = box_of_rect(placed->frame);
        box.h += heading;
        g_array_append_val(levels, box);
    }
    return levels;
}

static void put_levels(Sheet *sheet, const GArray *levels, int per_row, double gap, Vec corner) {
    g_autoptr(GArray) places = ARRAY_OF(Vec);
    arrange_levels(levels, per_row, gap, places);
    for (int i = 0; i < length_of(levels); i++) {
        PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, i);
        Box level = AT(levels, Box, i);
        double heading = level.h - placed->frame.h;
        Vec place = AT(places, Vec, i);
        placed->offset =
            (Vec){corner.x + place.x - level.x, corner.y + place.y + heading - level.y};
    }
}

static void head_levels(Sheet *sheet, const SheetOptions *options, double unit) {
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        Digits number = digits_of(placed->plan->level);
        g_autofree char *name =
            phrase_fill(phrase(options->phrases, "sheet.level"), BLANKS({"number", number.text}));
        Text text = text_new(&options->setter, name, FACE_BOLD, LEVEL_FONT * unit, 0);
        Box level = box_shift(box_of_rect(placed->frame), placed->offset);
        sheet_add_text(sheet, text, level.x + (level.w - text.box.w) / 2,
                       level.y - text.box.h - 0.1 * unit);
    }
}

static void compose_bare(Sheet *sheet) {
    g_autoptr(GArray) levels = measure_levels(sheet, 0);
    int per_row = (int)ceil(sqrt(length_of(levels)));
    Box whole = arrange_levels(levels, per_row, 1, NULL);
    put_levels(sheet, levels, per_row, 1, (Vec){0, 0});
    FOR_EACH (PlacedPlan, placed, sheet->plans)
        placed->offset.x = floor(placed->offset.x);
    sheet->width = whole.w;
    sheet->height = whole.h;
}

double sheet_add_rule(Sheet *sheet, Box rule) {
    g_array_append_val(sheet->rules, rule);
    return rule.y + rule.h;
}

static double add_title(Sheet *sheet, const Typesetter *setter, const char *subtitle, Box body,
                        double unit) {
    Text title = text_new_within(setter, sheet->title, FACE_BOLD, TITLE_FONT * unit, body.w);
    Box above = sheet_add_text(sheet, title, body.x, 0.6 * MARGIN * unit);
    Text below = text_new(setter, subtitle, FACE_ITALIC, SUBTITLE_FONT * unit, body.w);
    below.colour = COLOUR_MUTED;
    above = sheet_add_text(sheet, below, body.x, above.y + above.h - 0.05 * unit);
    return sheet_add_rule(sheet,
                          (Box){body.x, above.y + above.h + 0.3 * unit, body.w, 0.04 * unit});
}

// Returns where the levels and the key end.
static double add_body(Sheet *sheet, const SheetOptions *options, const Arrangement *plan,
                       const GArray *levels, const GArray *entries, Box body) {
    double gutter = GUTTER * plan->unit;
    double key_width = plan->key_columns * (plan->column_width + gutter) - gutter;
    Box map = body;
    map.h = plan->map.h;
    double bottom = 0;
    if (plan->key_is_beside) {
        map.w -= key_width + gutter;
        Box key = {body.x + body.w - key_width, body.y, key_width, map.h};
        map.h = fmax(map.h, add_key_columns(sheet, &options->setter, entries, plan, key));
        bottom = map.y + map.h;
    } else {
        Box key = {body.x, map.y + map.h + 0.6 * gutter, body.w, 0};
        bottom = key.y + add_key_columns(sheet, &options->setter, entries, plan, key);
    }
    Vec corner = {map.x + (map.w - plan->map.w) / 2, map.y + (map.h - plan->map.h) / 2};
    put_levels(sheet, levels, plan->levels_per_row, gutter, corner);
    if (levels->len > 1)
        head_levels(sheet, options, plan->unit);
    return bottom;
}

static void compose(Sheet *sheet, const Map *map, const SheetOptions *options,
                    const char *subtitle) {
    g_autoptr(GArray) entries =
        options->no_key ? ARRAY_OF(KeyEntry) : describe_key(map, options->phrases);
    g_autoptr(GArray) lengths = key_lengths(entries);
    double area = 0;
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        area += placed->plan->box.w * placed->plan->box.h;
    double unit = text_unit_for(area, lengths);
    g_autoptr(GArray) levels =
        measure_levels(sheet, sheet->plans->len > 1 ? LEVEL_HEADING * unit : 0);
    Arrangement plan = arrange(&(Contents){.levels = levels, .key_lengths = lengths}, unit);
    double frame = frame_unit_for(plan.width, unit);
    Box body = {.x = MARGIN * frame, .w = plan.width};
    body.y = add_title(sheet, &options->setter, subtitle, body, frame) + 0.6 * frame;
    double bottom = add_body(sheet, options, &plan, levels, entries, body);
    if (!options->no_footer) {
        body.y = sheet_add_rule(sheet, (Box){body.x, bottom + 0.6 * frame, body.w, 0.022 * frame}) +
                 0.35 * frame;
        bottom = add_footer(sheet, map->graph, options, body, frame);
    }
    sheet->width = body.w + 2 * body.x;
    sheet->height = bottom + 0.6 * MARGIN * frame;
}

Sheet *sheet_blank(const SheetOptions *options, const char *title) {
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){.style = options->setter.style,
                     .title = g_strdup(title),
                     .description = g_strdup(title),
                     .frames = ARRAY_OF(Box),
                     .is_transparent = options->is_transparent,
                     .plans = ARRAY_OF(PlacedPlan),
                     .texts = texts_new(),
                     .rules = ARRAY_OF(Box),
                     .legend = ARRAY_OF(LegendSample)};
    g_array_set_clear_func(sheet->plans, (GDestroyNotify)clear_placed_plan);
    return sheet;
}

Sheet *sheet_new(const Map *map, const SheetOptions *options) {
    g_autofree char *title = describe_title(map->graph, options->phrases);
    Sheet *sheet = sheet_blank(options, title);
    g_free(sheet->description);
    g_autofree char *subtitle = options->subtitle ? g_strdup(options->subtitle)
                                                  : describe_subtitle(map->graph, options->phrases);
    sheet->description = phrase_fill(phrase(options->phrases, "sheet.description"),
                                     BLANKS({"title", sheet->title}, {"subtitle", subtitle}));
    add_plans(sheet, map, options);
    if (options->bare)
        compose_bare(sheet);
    else
        compose(sheet, map, options, subtitle);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    g_free(sheet->title);
    g_free(sheet->description);
    g_array_unref(sheet->plans);
    g_array_unref(sheet->texts);
    g_array_unref(sheet->rules);
    g_array_unref(sheet->legend);
    g_array_unref(sheet->frames);
    g_free(sheet);
}

bool sheet_is_grey(const Sheet *sheet) {
    bool is_grey = style_is_grey(sheet->style);
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        FOR_EACH (const Mark, tint, placed->plan->tints)
            is_grey &= colour_is_grey(tint->colour);
        FOR_EACH (const Stamp, stamp, placed->plan->stamps)
            is_grey &= colour_is_grey(stamp->tint);
    }
    return is_grey;
}

// Each level starts on a whole pixel, which keeps its grid crisp.
static void paint_plan(const Pen *pen, const PlacedPlan *placed, Layer layer) {
    Vec offset = placed->offset;
    cairo_user_to_device(pen->cr, &offset.x, &offset.y);
    offset = (Vec){floor(offset.x + 0.5001), floor(offset.y + 0.5001)};
    cairo_device_to_user(pen->cr, &offset.x, &offset.y);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, offset.x, offset.y);
    plan_paint(pen, placed->plan, layer);
    cairo_restore(pen->cr);
}

void sheet_paint(const Sheet *sheet, cairo_t *cr, Layer layer) {
    Pen pen = {.cr = cr, .style = sheet->style};
    cairo_set_miter_limit(cr, 4);
    if (layer == LAYER_PAPER && !sheet->is_transparent) {
        pen_colour(&pen, COLOUR_PAPER);
        cairo_rectangle(cr, -1, -1, sheet->width + 2, sheet->height + 2);
        cairo_fill(cr);
    }
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        paint_plan(&pen, placed, layer);
    if (layer != LAYER_TEXT)
        return;
    Style on_paper = style_on_paper(pen.style);
    pen.style = &on_paper;
    FOR_EACH (const Box, rule, sheet->rules)
        pen_box(&pen, box_centre(*rule).x, box_centre(*rule).y, rule->w, rule->h, FINISH_SOLID);
    FOR_EACH (const Box, frame, sheet->frames) {
        pen_add_rounded(&pen, *frame, 0.045 * frame->w);
        pen_stroke(&pen, 0.005 * frame->w);
    }
    paint_footer(&pen, sheet);
    texts_paint(&pen, sheet->texts);
}
