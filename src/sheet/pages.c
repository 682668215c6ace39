// Tries the key beside the map and below it, in each size and with the paper both ways, and takes
// what leaves the map largest. The key never gets more of the page than the map: where it would, or
// would still crowd the map, it runs on instead.
#include "sheet/pages.h"

#include "model/town.h"
#include "sheet/footer.h"
#include "sheet/isometric_page.h"
#include "sheet/key_columns.h"

static const struct {
    double points, worth;
} KEY_SIZES[] = {{10.5, 1}, {9.5, 0.975}, {8.7, 0.94}, {8, 0.895}};
static const double LARGEST_SCALE = 2.2; // in page units for a cell
static const double RUN_ON_WORTH = 0.66;
// How a key that runs on is set.
typedef struct {
    double points;
    double share; // the least that it gets of the map's page
} RunOn;
// All but the first serve only to keep a level to the two sides of one sheet.
static const RunOn RUN_ONS[] = {{9.5, 0}, {8.7, 0}, {8, 0}, {8, 0.25}, {8, 0.4}};
static const double COLUMN_WIDTH = 14; // in units of the key's text

typedef struct {
    const Map *map;
    const SheetOptions *options;
    Sheet *level;       // bare
    const Sheet *model; // that of the GM's map, where the page must lie on it; or `level`
    const GArray *entries;
    const GArray *adventure; // entries that follow the key, on a page after the map's; or NULL
    const char *subtitle;
    RunOn run_on;
} PageParts;

typedef struct {
    Vec size;
    Box map, key, footer;
    double key_unit; // of the key's text
    int columns;
    bool runs_on;
    double worth;
} PageLayout;

// Title and footer grow with the paper.
static double frame_unit_of(Vec size) {
    return sqrt(fmin(size.x, size.y) / (210 * UNITS_PER_MM));
}

static double unit_of_points(double points, Vec size) {
    return points / POINTS_PER_UNIT / KEY_FONT * fmax(frame_unit_of(size), 1);
}

static int columns_in(double width, double unit) {
    return MAX((int)lround(width / (COLUMN_WIDTH * unit)), 1);
}

Sheet *page_blank(const Map *map, const SheetOptions *options, Vec size) {
    Sheet *page = sheet_for(map, options);
    page->width = size.x;
    page->height = size.y;
    return page;
}

// With the room that is left between title and footer as its map.
static PageLayout measure_frame(const PageParts *parts, Vec size) {
    g_autoptr(Sheet) trial = page_blank(parts->map, parts->options, size);
    PageLayout layout = {.size = size, .map = page_area(trial)};
    if (parts->options->bare)
        return layout;
    double unit = frame_unit_of(size);
    Box area = page_area(trial);
    // What is cut short on this trial may fit on the page that is chosen.
    Warnings unheard = {0};
    SheetOptions quiet = *parts->options;
    quiet.setter.warnings = &unheard;
    double top =
        add_title(trial, &quiet.setter, parts->subtitle, page_title_area(trial), unit) + 0.4 * unit;
    Footer footer = {
        .graph = parts->map->graph, .levels = parts->model, .map_scale = 1, .is_on_paper = true};
    double height =
        parts->options->no_footer ? 0 : add_footer(trial, &footer, &quiet, area, unit) - area.y;
    warnings_clear(&unheard);
    layout.footer = (Box){area.x, area.y + area.h - height, area.w, height};
    layout.map = (Box){area.x, top, area.w, layout.footer.y - 0.4 * unit - top};
    return layout;
}

// The scale at which the level would fill an area.
static double scale_in(const PageParts *parts, Box area) {
    return fmin(area.w / parts->level->width, area.h / parts->level->height);
}

// What the level could cover of an area. One that is too small to be drawn so large has had its
// room all the same.
static double room_of_map(const PageParts *parts, Box area) {
    double scale = scale_in(parts, area);
    Box drawn = AT(parts->model->plans, PlacedPlan, 0).plan->box;
    return scale * drawn.w * scale * drawn.h;
}

static void offer(GArray *layouts, const PageParts *parts, PageLayout layout, double worth) {
    double scale = scale_in(parts, layout.map);
    layout.worth = worth * (fmin(scale, LARGEST_SCALE) + 0.01 * scale);
    if (layout.runs_on ||
        (scale > 0 && layout.key.w * layout.key.h <= room_of_map(parts, layout.map)))
        g_array_append_val(layouts, layout);
}

static void offer_layouts(GArray *layouts, const PageParts *parts, Vec size) {
    PageLayout frame = measure_frame(parts, size);
    Box body = frame.map;
    g_autoptr(GArray) lengths = key_lengths(parts->entries);
    for (int i = 0; lengths->len && i < (int)G_N_ELEMENTS(KEY_SIZES); i++) {
        PageLayout layout = frame;
        double unit = layout.key_unit = unit_of_points(KEY_SIZES[i].points, size);
        layout.columns = columns_in(body.w, unit);
        double flowed =
            unit * key_height(lengths, column_width_in(body.w, layout.columns, unit) / unit);
        for (int spare = 0; spare < 3; spare++) {
            double height = flowed / layout.columns * (0.96 + 0.08 * spare) + spare * unit;
            layout.key = (Box){body.x, body.y + body.h - height, body.w, height};
            layout.map = (Box){body.x, body.y, body.w, body.h - height - 0.4 * unit};
            offer(layouts, parts, layout, KEY_SIZES[i].worth);
        }
        for (int width = 9; width * unit < 0.6 * body.w; width++) {
            layout.columns = width > 19 ? columns_in(width * unit, 0.8 * unit) : 1;
            layout.key = (Box){body.x + body.w - width * unit, body.y + 0.2 * unit, width * unit,
                               body.h - 0.2 * unit};
            layout.map = (Box){body.x, body.y, body.w - (width + 0.6) * unit, body.h};
            flowed = unit * key_height(lengths,
                                       column_width_in(layout.key.w, layout.columns, unit) / unit);
            if (0.93 * flowed / layout.columns < layout.key.h)
                offer(layouts, parts, layout, KEY_SIZES[i].worth * (width < 11 ? 0.95 : 1));
        }
    }
    // The key starts under the map, if there is room.
    frame.runs_on = true;
    frame.key_unit = unit_of_points(parts->run_on.points, size);
    frame.columns = columns_in(body.w, frame.key_unit);
    double key_room = fmin(
        body.h - 0.4 - parts->level->height * fmin(body.w / parts->level->width, LARGEST_SCALE),
        fmin(room_of_map(parts, body) / body.w, body.h / 2));
    key_room = fmax(key_room, parts->run_on.share * body.h);
    if (lengths->len && key_room > 5 * frame.key_unit) {
        frame.map.h = body.h - key_room - 0.4;
        frame.key = (Box){body.x, body.y + body.h - key_room, body.w, key_room};
    }
    frame.key.w = body.w;
    if (!parts->run_on.share || frame.key.w * frame.key.h <= room_of_map(parts, frame.map))
        offer(layouts, parts, frame, lengths->len ? RUN_ON_WORTH : 1);
}

static int compare_worth(const void *a, const void *b) {
    double one = ((const PageLayout *)a)->worth;
    double other = ((const PageLayout *)b)->worth;
    return (one < other) - (one > other);
}

// Sizes were estimated, so the best is the first whose key, once set, really fits.
static KeyFlow *choose_layout(const PageParts *parts, Paper paper, bool may_run_on,
                              PageLayout *chosen) {
    g_autoptr(GArray) layouts = ARRAY_OF(PageLayout);
    for (int turn = 0; turn < paper_turns(paper); turn++)
        offer_layouts(layouts, parts, paper_turned(paper, turn));
    g_array_sort(layouts, compare_worth);
    FOR_EACH (const PageLayout, layout, layouts) {
        if (layout->runs_on && !may_run_on && parts->entries->len)
            continue;
        g_autoptr(KeyFlow) flow =
            key_flow_new(&parts->options->setter, parts->entries, layout->key_unit,
                         column_width_in(layout->key.w, layout->columns, layout->key_unit));
        *chosen = *layout;
        if (layout->runs_on || key_flow_height(flow, layout->columns) <= layout->key.h)
            return g_steal_pointer(&flow);
    }
    return NULL;
}

static int columns_of_page(const PageParts *parts, Vec size) {
    return columns_in(size.x - 2 * PAGE_MARGIN, unit_of_points(parts->run_on.points, size));
}

static KeyFlow *flow_for_pages(const PageParts *parts, const GArray *entries, Vec size) {
    double unit = unit_of_points(parts->run_on.points, size);
    return key_flow_new(
        &parts->options->setter, entries, unit,
        column_width_in(size.x - 2 * PAGE_MARGIN, columns_of_page(parts, size), unit));
}

// What is left of the key, and then the adventure.
static void add_key_pages(GPtrArray *pages, const PageParts *parts, Vec size, KeyFlow *key) {
    const SheetOptions *options = parts->options;
    bool has_key = !key_flow_is_done(key);
    // A key that is done may have been set for the side of a map, and not for a whole page.
    g_autoptr(KeyFlow) own =
        !has_key && parts->adventure ? flow_for_pages(parts, parts->adventure, size) : NULL;
    KeyFlow *flow = own ? own : key;
    if (has_key && parts->adventure)
        key_flow_add(flow, parts->adventure);
    for (int count = 0; !key_flow_is_done(flow); count++) {
        Sheet *page = page_blank(parts->map, options, size);
        Box area = page_area(page);
        double unit = 0.7 * frame_unit_of(size);
        double top =
            add_ruled_title(page, &options->setter, parts->subtitle, page_title_area(page), unit) +
            0.6 * unit;
        key_flow_fill(flow, page, (Box){area.x, top, area.w, area.y + area.h - top - unit},
                      columns_of_page(parts, size));
        page->bookmark =
            count ? NULL
                  : g_strdup(phrase(options->phrases, has_key ? "print.key" : "print.adventure"));
        g_ptr_array_add(pages, page);
    }
}

static bool add_level_pages(GPtrArray *pages, const PageParts *parts, Paper paper,
                            bool may_run_on) {
    const SheetOptions *options = parts->options;
    PageLayout layout = {0};
    g_autoptr(KeyFlow) flow = choose_layout(parts, paper, may_run_on, &layout);
    if (!flow)
        return false;
    Sheet *page = page_blank(parts->map, options, layout.size);
    g_ptr_array_add(pages, page);
    double unit = frame_unit_of(layout.size);
    Footer footer = {.graph = parts->map->graph,
                     .levels = parts->level,
                     .is_on_paper = true,
                     .map_scale = sheet_fit(page, parts->level, layout.map, LARGEST_SCALE)};
    if (options->bare)
        return true;
    add_title(page, &options->setter, parts->subtitle, page_title_area(page), unit);
    if (!options->no_footer)
        add_footer(page, &footer, options, layout.footer, unit);
    if (options->underlay)
        return true;
    key_flow_fill(flow, page, layout.key, layout.columns);
    add_key_pages(pages, parts, layout.size, flow);
    return true;
}

enum { SHEET_SIDES = 2 };

// Replaces the pages from `first` on, if a smaller key needs only one sheet.
static void try_for_one_sheet(GPtrArray *pages, guint first, PageParts parts, Paper paper) {
    // Whatever there is to warn of has been said of the first try.
    g_auto(Warnings) unheard = {0};
    SheetOptions quiet = *parts.options;
    quiet.setter.warnings = &unheard;
    parts.options = &quiet;
    for (int i = 1; i < COUNT_OF(RUN_ONS); i++) {
        g_autoptr(GPtrArray) smaller = sheets_new();
        parts.run_on = RUN_ONS[i];
        if (add_level_pages(smaller, &parts, paper, true) && smaller->len <= SHEET_SIDES) {
            g_ptr_array_set_size(pages, (int)first);
            g_ptr_array_extend_and_steal(pages, g_steal_pointer(&smaller));
            return;
        }
    }
}

static bool add_level(GPtrArray *pages, const Map *map, const SheetOptions *options, int level,
                      Paper paper, bool may_run_on) {
    g_autoptr(GArray) levels = levels_shown(map, options);
    g_autoptr(GArray) adventure = may_run_on && level == AT(levels, int, levels->len - 1)
                                      ? adventure_shown(map, options)
                                      : NULL;
    const Map *model = options->underlay ? options->underlay : map;
    SheetOptions of_model = options_of_underlay(options);
    g_autoptr(Sheet) bare = sheet_of_level(map, options, level);
    g_autoptr(Sheet) model_bare =
        options->underlay ? sheet_of_level(model, &of_model, level) : NULL;
    g_autoptr(GArray) entries = key_shown(model, &of_model, level);
    bool has_heading = !options->is_overview &&
                       (graph_deepest_level(model->graph) > 1 || levels_have_headings(map->graph));
    g_autofree char *name = has_heading ? level_name(map->graph, options, level) : NULL;
    g_autofree char *whole = subtitle_shown(map, options);
    g_autofree char *subtitle =
        name ? g_strconcat(name, *whole ? phrase(options->phrases, "sheet.separator") : "", whole,
                           NULL)
             : NULL;
    guint first = pages->len;
    PageParts parts = {.map = map,
                       .options = options,
                       .level = bare,
                       .model = model_bare ? model_bare : bare,
                       .entries = entries,
                       .adventure = adventure,
                       .subtitle = name ? subtitle : whole,
                       .run_on = RUN_ONS[0]};
    if (!add_level_pages(pages, &parts, paper, may_run_on))
        return false;
    if (levels->len == 1 && pages->len - first > SHEET_SIDES &&
        pages->len - first <= 2 * SHEET_SIDES)
        try_for_one_sheet(pages, first, parts, paper);
    Sheet *page = pages->pdata[first];
    page->bookmark = g_strdup(name ? name : phrase(options->phrases, "print.map"));
    return true;
}

// The entries of the stack's levels, unless they stand beside it; and after the last stack, the
// adventure.
static void add_key_of_stack(GPtrArray *pages, const Map *map, const SheetOptions *options,
                             const LevelStack *stack, Vec size, bool has_its_key) {
    const GArray *plans = stack->sheet->plans;
    int last_level = AT(plans, PlacedPlan, plans->len - 1).plan->level;
    g_autoptr(GArray) entries = has_its_key ? key_entries_new() : key_shown(map, options, 0);
    for (int i = length_of(entries) - 1; i >= 0; i--) {
        const KeyEntry *entry = &AT(entries, KeyEntry, i);
        if (entry->number &&
            (entry->level < AT(plans, PlacedPlan, 0).plan->level || entry->level > last_level))
            g_array_remove_index(entries, i);
    }
    g_autoptr(GArray) adventure =
        last_level == graph_deepest_level(map->graph) ? adventure_shown(map, options) : NULL;
    g_autofree char *subtitle = subtitle_shown(map, options);
    PageParts parts = {.map = map,
                       .options = options,
                       .adventure = adventure,
                       .subtitle = subtitle,
                       .run_on = RUN_ONS[0]};
    g_autoptr(KeyFlow) flow = flow_for_pages(&parts, entries, size);
    add_key_pages(pages, &parts, size, flow);
}

static void add_stack(GPtrArray *pages, const Map *map, const SheetOptions *options,
                      const LevelStack *stack, Paper paper) {
    Vec size = paper_for_stack(stack, paper);
    PageLayout frame = measure_frame(
        &(PageParts){.map = map, .options = options, .model = stack->sheet, .subtitle = ""}, size);
    Sheet *page = page_blank(map, options, size);
    g_ptr_array_add(pages, page);
    page->bookmark =
        levels_have_headings(map->graph)
            ? level_name(map->graph, options, AT(stack->sheet->plans, PlacedPlan, 0).plan->level)
            : g_strdup(phrase(options->phrases, "print.map"));
    Box area = page_area(page);
    if (options->bare) {
        sheet_fit(page, stack->sheet, area, LARGEST_SCALE);
        return;
    }
    area.h = frame.map.y + frame.map.h - area.y;
    if (!options->no_footer)
        add_footer(page,
                   &(Footer){.graph = map->graph, .levels = stack->sheet, .is_on_paper = true},
                   options, frame.footer, frame_unit_of(size));
    bool has_its_key = fill_isometric_page(page, area, map, options, stack, frame_unit_of(size));
    add_key_of_stack(pages, map, options, stack, size, has_its_key);
}

static void add_stacks(GPtrArray *pages, const Map *map, const SheetOptions *options, Paper paper) {
    g_autoptr(GPtrArray) cutaways = cutaways_shown(map, options);
    for (int first = 0; first < (int)cutaways->len;) {
        g_auto(LevelStack) stack = stack_for_page(map, options, cutaways, first, paper);
        add_stack(pages, map, options, &stack, paper);
        first += length_of(stack.levels);
    }
}

void number_page(Sheet *page, const SheetOptions *options, int number) {
    if (options->bare)
        return;
    Text text =
        text_new(&options->setter, digits_of(number).text, FACE_REGULAR, 8.0 / POINTS_PER_UNIT, 0);
    text.colour = COLOUR_MUTED;
    sheet_add_text(page, text, (page->width - text.box.w) / 2, page->height - PAGE_MARGIN);
}

static void add_building(GPtrArray *pages, const Map *town, int building,
                         const SheetOptions *options, Paper paper) {
    g_autoptr(Map) house = map_of_building(town, building);
    SheetOptions own = options_of_building(options);
    if (space_count(house->graph) == 0)
        return;
    guint first = pages->len;
    g_ptr_array_extend_and_steal(pages, pages_new(house, &own, paper));
    for (guint i = first; i < pages->len; i++) {
        Sheet *page = pages->pdata[i];
        page->is_subsection = i > first;
        if (i == first) {
            g_free(page->bookmark);
            page->bookmark = g_strdup(page->title);
        }
    }
}

GPtrArray *pages_new(const Map *map, const SheetOptions *options, Paper paper) {
    GPtrArray *pages = sheets_new();
    g_autoptr(GArray) levels = levels_shown(map, options);
    if (options->is_isometric)
        add_stacks(pages, map, options, paper);
    for (int i = 0; i < length_of(levels) && !options->is_isometric; i++)
        add_level(pages, map, options, AT(levels, int, i), paper, true);
    for (int i = 1;
         options->is_overview && !options->underlay && i <= length_of(map->graph->buildings); i++)
        add_building(pages, map, i, options, paper);
    return pages;
}

Sheet *page_new(const Map *map, const SheetOptions *options, Paper paper) {
    g_autoptr(GPtrArray) pages = sheets_new();
    g_autoptr(GArray) levels = levels_shown(map, options);
    if (levels->len == 1 && !options->is_isometric &&
        add_level(pages, map, options, AT(levels, int, 0), paper, false))
        return g_ptr_array_steal_index(pages, 0);
    g_autoptr(Sheet) whole = sheet_new(map, options);
    Sheet *page = page_blank(map, options,
                             paper_turned(paper, !paper.is_fixed && whole->width > whole->height));
    double scale = sheet_fit(page, whole, page_area(page), LARGEST_SCALE);
    double points = whole->key_size * scale * POINTS_PER_UNIT;
    if (points > 0 && points < 8)
        warn(
            options->setter.warnings,
            "on one page the key's text is %d pt; a PDF has a page for each level, and lets the key run on",
            (int)points);
    return page;
}
