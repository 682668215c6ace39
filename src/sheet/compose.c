// From the top: title and subtitle, the levels and the key, a rule, the footer.
#include "sheet/compose.h"

#include "draw/painted/painting_build.h"
#include "sheet/footer.h"
#include "sheet/isometric_sheet.h"
#include "sheet/key_columns.h"
#include "sheet/scene_frame.h"

// In units of text.
static const double LEVEL_HEADING = 1.2;

// Where the parts of a sheet went.
typedef struct {
    Box title, footer;
    double unit, frame_unit;
} SheetParts;

// Side by side, the two ends of a flight stand level with each other, unless that wastes much
// paper.
static void register_levels(Sheet *sheet) {
    static const double MOST_GROWTH = 1.3;
    Rect all = {0};
    double widths = 0;
    double area = 0;
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        all = rect_union(all, placed->frame);
        widths += placed->frame.w;
        area += (double)placed->frame.w * placed->frame.h;
    }
    if (widths * all.h > MOST_GROWTH * area)
        return;
    FOR_EACH (PlacedPlan, placed, sheet->plans)
        placed->frame = (Rect){placed->frame.x, all.y, placed->frame.w, all.h};
}

// Its frame is as small as it can be, and it has no place on the sheet yet.
static PlacedPlan plan_for(const Map *map, int level, const SheetOptions *options) {
    PlanOptions of_plan = plan_options_of(options);
    PlacedPlan placed = {.plan = plan_new(map, level, &of_plan)};
    placed.frame = box_cells(placed.plan->box);
    if (options->setter.style->effects[EFFECT_PAINTED])
        placed.painting = painting_new(map, placed.plan, &of_plan);
    return placed;
}

// Each level's frame grows to hold them. Their numbers have one size on the whole sheet.
static void add_rulers(Sheet *sheet, const SheetOptions *options) {
    if (!options->has_rulers)
        return;
    double longest_side = 0;
    double area = 0;
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        longest_side = fmax(longest_side, MAX(placed->frame.w, placed->frame.h));
        area += (double)placed->frame.w * placed->frame.h;
    }
    double font = ruler_font_for(fmax(longest_side, sqrt(area)));
    FOR_EACH (PlacedPlan, placed, sheet->plans) {
        placed->rulers = rulers_new(&options->setter, placed->frame, options->ruler_origin, font);
        placed->frame = placed->rulers->frame;
    }
}

static Sheet *sheet_with_plans(const Map *map, const SheetOptions *options) {
    Sheet *sheet = sheet_for(map, options);
    g_autoptr(GArray) levels = levels_shown(map, options);
    FOR_EACH (const int, level, levels) {
        PlacedPlan placed = plan_for(map, *level, options);
        g_array_append_val(sheet->plans, placed);
    }
    register_levels(sheet);
    add_rulers(sheet, options);
    return sheet;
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

static void head_levels(Sheet *sheet, const Map *map, const SheetOptions *options, double unit) {
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        if (rect_is_empty(placed->plan->cells))
            continue;
        g_autofree char *name = level_name(map->graph, options, placed->plan->level);
        Box level = box_shift(box_of_rect(placed->frame), placed->offset);
        // A heading may reach into the gutter on both sides, but not half way across it.
        Text text = text_new_within(&options->setter, name, FACE_BOLD, LEVEL_FONT * unit,
                                    level.w + 0.8 * GUTTER * unit);
        text_shorten(&options->setter, &text, (LEVEL_HEADING - 0.1) * unit);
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
        Box key = {body.x, map.y + map.h + 0.5 * gutter, body.w, 0};
        bottom = key.y + add_key_columns(sheet, &options->setter, entries, plan, key);
    }
    Vec corner = {map.x + (map.w - plan->map.w) / 2, map.y + (map.h - plan->map.h) / 2};
    put_levels(sheet, levels, plan->levels_per_row, gutter, corner);

    return bottom;
}

static SheetParts compose(Sheet *sheet, const Map *map, const SheetOptions *options) {
    g_autoptr(GArray) entries = key_of_picture(map, options);
    g_autoptr(GArray) lengths = key_lengths(entries);
    g_autofree char *subtitle = subtitle_shown(map, options);
    double area = 0;
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        area += placed->plan->box.w * placed->plan->box.h;
    double unit = text_unit_for(area, lengths);
    g_autoptr(GArray) levels =
        measure_levels(sheet, levels_have_headings(map->graph) ? LEVEL_HEADING * unit : 0);
    Arrangement plan =
        arrange(&(Contents){.levels = levels, .key_lengths = lengths, .map_area = area}, unit);
    double frame = frame_unit_for(plan.width, plan.unit);
    SheetParts parts = {.title = {.x = SHEET_MARGIN * frame,
                                  .y = 0.7 * SHEET_MARGIN * frame,
                                  .w = plan.width,
                                  .h = INFINITY},
                        .unit = unit,
                        .frame_unit = frame};
    Box body = parts.footer = parts.title;
    body.y = add_title(sheet, &options->setter, subtitle, body, frame) + 0.4 * frame;
    double bottom = add_body(sheet, options, &plan, levels, entries, body);
    if (levels_have_headings(map->graph))
        head_levels(sheet, map, options, unit);
    parts.footer.y = bottom + 0.45 * frame;
    if (!options->no_footer)
        bottom = add_footer(sheet, &(Footer){.graph = map->graph, .levels = sheet, .map_scale = 1},
                            options, parts.footer, frame);
    sheet->key_size = entries->len ? KEY_FONT * plan.unit : 0;
    sheet->width = body.w + 2 * body.x;
    sheet->height = bottom + 0.7 * SHEET_MARGIN * frame;
    return parts;
}

// Composes the GM's sheet, and puts this map's levels, title and footer where that has its own.
static Sheet *sheet_on_underlay(const Map *map, const SheetOptions *options) {
    SheetOptions of_model = options_of_underlay(options);
    g_autoptr(Sheet) model = sheet_with_plans(options->underlay, &of_model);
    SheetParts parts = {0};
    if (options->bare)
        compose_bare(model);
    else
        parts = compose(model, options->underlay, &of_model);
    Sheet *sheet = sheet_for(map, options);
    sheet->width = model->width;
    sheet->height = model->height;
    FOR_EACH (const PlacedPlan, under, model->plans) {
        PlacedPlan placed = plan_for(map, under->plan->level, options);
        placed.frame = under->frame;
        placed.offset = under->offset;
        if (under->rulers)
            placed.rulers = rulers_new(&options->setter, under->rulers->cells,
                                       options->ruler_origin, under->rulers->font);
        g_array_append_val(sheet->plans, placed);
    }
    if (options->bare)
        return sheet;
    g_autofree char *subtitle = subtitle_shown(map, options);
    add_title(sheet, &options->setter, subtitle, parts.title, parts.frame_unit);
    if (graph_deepest_level(options->underlay->graph) > 1 && !graph_is_town(map->graph))
        head_levels(sheet, map, options, parts.unit);
    add_footer(sheet, &(Footer){.graph = map->graph, .levels = sheet, .map_scale = 1}, options,
               parts.footer, parts.frame_unit);
    return sheet;
}

Sheet *sheet_new(const Map *map, const SheetOptions *options) {
    if (options->is_isometric)
        return isometric_sheet_new(map, options);
    if (options->underlay)
        return sheet_on_underlay(map, options);
    Sheet *sheet = sheet_with_plans(map, options);
    if (options->bare)
        compose_bare(sheet);
    else
        compose(sheet, map, options);
    return sheet;
}

Sheet *sheet_of_level(const Map *map, const SheetOptions *options, int level) {
    SheetOptions bare = *options;
    bare.bare = true;
    bare.only_level = level;
    return sheet_new(map, &bare);
}

Sheet *sheet_of_scene(const Map *map, const SheetOptions *options, int level) {
    Rect frame = scene_frame(options->underlay ? options->underlay : map, plan_options_of(options));
    Sheet *sheet = sheet_for(map, options);
    PlacedPlan placed = plan_for(map, level, options);
    placed.frame = frame;
    g_array_append_val(sheet->plans, placed);
    add_rulers(sheet, options);
    frame = AT(sheet->plans, PlacedPlan, 0).frame;
    AT(sheet->plans, PlacedPlan, 0).offset = (Vec){-frame.x, -frame.y};
    sheet->width = frame.w;
    sheet->height = frame.h;
    return sheet;
}

Sheet *sheet_of_levels(const Map *map, const SheetOptions *options, double shape) {
    if (options->is_isometric)
        return isometric_levels_new(map, options, true);
    Sheet *sheet = sheet_with_plans(map, options);
    double unit = sqrt(AT(sheet->plans, PlacedPlan, 0).frame.w * (double)sheet->plans->len) / 3;
    int first_level = AT(sheet->plans, PlacedPlan, 0).plan->level;
    bool has_headings =
        sheet->plans->len > 1 || (level_has_name(map->graph, first_level) && !options->is_overview);
    g_autoptr(GArray) levels = measure_levels(sheet, has_headings ? LEVEL_HEADING * unit : 0);
    int best = 1;
    double least = INFINITY;
    for (int per_row = 1; per_row <= length_of(levels); per_row++) {
        Box whole = arrange_levels(levels, per_row, 1, NULL);
        if (fmax(whole.w, shape * whole.h) >= least)
            continue;
        least = fmax(whole.w, shape * whole.h);
        best = per_row;
        sheet->width = whole.w;
        sheet->height = whole.h;
    }
    put_levels(sheet, levels, best, 1, (Vec){0, 0});
    if (has_headings)
        head_levels(sheet, map, options, unit);
    return sheet;
}
