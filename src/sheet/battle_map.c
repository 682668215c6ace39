// Each page has a core of whole squares, so that cuts follow the grid, and a strip round it that
// repeats its neighbours. A page of its own shows how they go together.
#include "sheet/battle_map.h"

#include "base/limits.h"
#include "describe/headings.h"

static const double EDGE = 6.5 * 4 / 25.4;    // that printers leave blank
static const double OVERLAP = 4.5 * 4 / 25.4; // on each side
static const double FOOT = 0.9;               // for the label and ruler
static const double HAIR = 0.02;
static const double LABEL_FONT = 0.44;

typedef struct {
    const Map *map;
    const SheetOptions *options;
    Sheet *level; // bare
    double square;
    Vec page, core; // the core is in cells
    Vec origin;     // of the first core, on the bare sheet
    Grid *used;     // by column and row: 0 where a page has something on it
    int count;
} Tiling;

static Box core_of(const Tiling *tiling, Point tile) {
    return (Box){tiling->origin.x + tile.x * tiling->core.x,
                 tiling->origin.y + tile.y * tiling->core.y, tiling->core.x, tiling->core.y};
}

static void mark_used(Tiling *tiling, Box box) {
    Rect tiles = rect_intersection(
        tiling->used->bounds, box_cells((Box){(box.x - tiling->origin.x) / tiling->core.x,
                                              (box.y - tiling->origin.y) / tiling->core.y,
                                              box.w / tiling->core.x, box.h / tiling->core.y}));
    FOR_CELLS (tile, tiles) {
        tiling->count += grid_get(tiling->used, tile) == NONE;
        grid_set(tiling->used, tile, 0);
    }
}

// Floor, doors, captions and rulers need paper. A wall on the edge of a core is whole within the
// overlap.
static void find_used(Tiling *tiling) {
    const PlacedPlan *placed = &AT(tiling->level->plans, PlacedPlan, 0);
    FOR_EACH (const Space, space, tiling->map->graph->spaces) {
        double reach = placed->plan->surround == SURROUND_COUNTRY ? 3
                       : space->floor.shape == SHAPE_CAVE         ? 0.3
                                                                  : -0.01;
        for (int i = 0;
             space->floor.level == placed->plan->level && i < length_of(space->floor.cells); i++)
            mark_used(tiling,
                      box_shift(box_grow(box_of_rect(AT(space->floor.cells, Rect, i)), reach),
                                placed->offset));
    }
    FOR_EACH (const Stamp, stamp, placed->plan->stamps)
        if (!stamp_is_on_wall(stamp))
            mark_used(tiling, box_shift(stamp_box(stamp), placed->offset));
    FOR_EACH (const Label, label, placed->plan->labels)
        mark_used(tiling, box_shift(label->ink, placed->offset));
    if (placed->rulers)
        FOR_EACH (const Text, number, placed->rulers->numbers)
            mark_used(tiling, box_shift(text_ink(number), placed->offset));
}

static double core_cells(double room, double square) {
    return room >= 2 * square ? floor(room / square + 1e-9) : room / square;
}

// Tries the paper both ways, and the cores from several starts, for the fewest pages.
static bool choose_tiling(Tiling *best, Paper paper) {
    enum { MOST_STARTS = 6 };
    Tiling trial = *best;
    for (int turn = 0; turn < paper_turns(paper); turn++) {
        trial.page = paper_turned(paper, turn);
        trial.core = (Vec){core_cells(trial.page.x - 2 * (EDGE + OVERLAP), trial.square),
                           core_cells(trial.page.y - 2 * (EDGE + OVERLAP) - FOOT, trial.square)};
        if (trial.level->width / trial.core.x * trial.level->height / trial.core.y >
            20 * LIMIT_PAGES)
            continue;
        for (int start = 0; start < MOST_STARTS * MOST_STARTS; start++) {
            Point back = {start % MOST_STARTS, start / MOST_STARTS};
            trial.origin = (Vec){-back.x, -back.y};
            trial.used =
                grid_new(box_cells((Box){0, 0, (trial.level->width + back.x) / trial.core.x,
                                         (trial.level->height + back.y) / trial.core.y}));
            trial.count = 0;
            find_used(&trial);
            bool is_better = !best->used || trial.count < best->count;
            g_free(is_better ? best->used : trial.used);
            if (is_better)
                *best = trial;
        }
    }
    return best->used != NULL;
}

// Rows and columns count from the first that has a page. Returns NULL for a tile without one.
static char *tile_name(const Tiling *tiling, Point tile) {
    if (grid_get(tiling->used, tile) == NONE)
        return NULL;
    Rect used = {0};
    FOR_CELLS (other, tiling->used->bounds)
        used = grid_get(tiling->used, other) == NONE ? used : rect_union(used, rect_of_cell(other));
    return g_strdup_printf("%s%d", letter_of(tile.x - used.x).text, tile.y - used.y + 1);
}

// `count` lengths of `step`, with a numbered tick at each. Returns its right end.
static double add_ruler(Sheet *page, const SheetOptions *options, Vec at, bool is_metric,
                        int count) {
    double step = is_metric ? 10 * UNITS_PER_MM : UNITS_PER_INCH;
    sheet_add_rule(page, (Box){at.x, at.y, count * step, HAIR});
    for (int i = 0; i <= count; i++)
        sheet_add_rule(page, (Box){at.x + i * step - HAIR / 2, at.y - 0.3, HAIR, 0.3 + HAIR});
    g_autofree char *words =
        describe_measure(digits_of(count).text, is_metric ? "cm" : "in", options->phrases);
    Text text = text_new(&options->setter, words, FACE_REGULAR, LABEL_FONT, 0);
    Box label = sheet_add_text(page, text, at.x + count * step + 0.25, at.y - 0.45);
    return label.x + label.w;
}

// They stand in the overlap, in line with the edges of the core.
static void add_cut_marks(Sheet *page, Box core) {
    static const double LENGTH = 0.55;
    for (int i = 0; i < 4; i++) {
        Vec corner = {core.x + (i & 1 ? core.w : 0), core.y + (i & 2 ? core.h : 0)};
        sheet_add_rule(page, (Box){corner.x + (i & 1 ? OVERLAP - LENGTH : -OVERLAP),
                                   corner.y - HAIR, LENGTH, 2 * HAIR});
        sheet_add_rule(page,
                       (Box){corner.x - HAIR, corner.y + (i & 2 ? OVERLAP - LENGTH : -OVERLAP),
                             2 * HAIR, LENGTH});
    }
}

static char *describe_tile(const Tiling *tiling, Point tile, const char *level) {
    const Phrases *phrases = tiling->options->phrases;
    g_autofree char *scale = describe_scale(tiling->map->graph, phrases);
    GString *words = g_string_new(level);
    g_string_append_printf(words, "%s%s", *level ? phrase(phrases, "sheet.separator") : "", scale);
    FOR_SIDES (side) {
        g_autofree char *name = tile_name(tiling, point_step(tile, side));
        if (name)
            g_string_append_printf(words, "%s%s %s", phrase(phrases, "sheet.separator"),
                                   phrase(phrases, "sides.%s", SIDE_NAMES[side]), name);
    }
    return g_string_free(words, FALSE);
}

static Sheet *tile_page(const Tiling *tiling, Point tile, const char *level) {
    const SheetOptions *options = tiling->options;
    Sheet *page = page_blank(tiling->map, options, tiling->page);
    Box core = box_around((Vec){page->width / 2, (page->height - FOOT) / 2},
                          tiling->core.x * tiling->square, tiling->core.y * tiling->square);
    sheet_add_panel(page,
                    (Panel){.sheet = tiling->level,
                            .window = box_grow(core_of(tiling, tile), OVERLAP / tiling->square),
                            .place = box_grow(core, OVERLAP)});
    add_cut_marks(page, core);
    double y = page->height - EDGE - FOOT + 0.2;
    page->bookmark = tile_name(tiling, tile);
    Box name = sheet_add_text(page, text_new(&options->setter, page->bookmark, FACE_BOLD, 0.6, 0),
                              EDGE + OVERLAP, y - 0.15);
    g_autofree char *words = describe_tile(tiling, tile, level);
    double ruler = page->width - EDGE - OVERLAP - UNITS_PER_INCH - 1.6;
    Text neighbours = text_new_within(&options->setter, words, FACE_REGULAR, LABEL_FONT,
                                      ruler - name.x - name.w - 1);
    text_shorten(&options->setter, &neighbours, FOOT);
    sheet_add_text(page, neighbours, name.x + name.w + 0.5, y);
    add_ruler(page, options, (Vec){ruler, y + 0.45}, false, 1);
    return page;
}

static void add_diagram(Sheet *page, const Tiling *tiling, Box area) {
    Box all = {0, 0, tiling->level->width, tiling->level->height};
    FOR_CELLS (tile, tiling->used->bounds)
        all = grid_get(tiling->used, tile) == NONE ? all : box_union(all, core_of(tiling, tile));
    double scale = fmin(fmin(area.w / all.w, area.h / all.h), 2);
    Box place = box_around(box_centre(area), scale * all.w, scale * all.h);
    sheet_add_panel(page, (Panel){.sheet = tiling->level, .window = all, .place = place});
    FOR_CELLS (tile, tiling->used->bounds) {
        g_autofree char *name = tile_name(tiling, tile);
        Box core = core_of(tiling, tile);
        core = (Box){place.x + scale * (core.x - all.x), place.y + scale * (core.y - all.y),
                     scale * core.w, scale * core.h};
        if (!name)
            continue;
        g_array_append_val(page->frames, core);
        Text label = text_new(&tiling->options->setter, name, FACE_BOLD,
                              fmin(0.75, 0.22 * fmin(core.w, core.h)), 0);
        label.has_backing = true;
        sheet_add_text(page, label, core.x + 0.4 * label.size, core.y + 0.2 * label.size);
    }
}

static Sheet *assembly_page(const Tiling *tiling, const char *level) {
    const SheetOptions *options = tiling->options;
    Sheet *page = page_blank(tiling->map, options, tiling->page);
    Box area = page_area(page);
    g_autofree char *count =
        phrase_fill(phrase_for_count(options->phrases, "print.tiles", tiling->count),
                    BLANKS({"count", digits_of(tiling->count).text}));
    const char *separator = phrase(options->phrases, "sheet.separator");
    g_autofree char *scale = describe_scale(tiling->map->graph, options->phrases);
    g_autofree char *subtitle =
        g_strconcat(level, *level ? separator : "", count, separator, scale, NULL);
    double top =
        add_ruled_title(page, &options->setter, subtitle, page_title_area(page), 0.9) + 0.6;
    Text advice = text_new(&options->setter, phrase(options->phrases, "print.assembly"),
                           FACE_REGULAR, 0.52, fmin(area.w, 30));
    text_fit(&options->setter, &advice, area.h / 4, LEAST_FONT);
    Box words = sheet_add_text(page, advice, area.x, area.y + area.h - 2.4 - advice.box.h);
    add_ruler(page, options, (Vec){area.x, area.y + area.h - 1.3}, false, 4);
    add_ruler(page, options, (Vec){area.x, area.y + area.h - 0.1}, true, 10);
    add_diagram(page, tiling, (Box){area.x, top, area.w, words.y - 0.6 - top});
    page->bookmark = g_strdup(*level ? level : phrase(options->phrases, "print.map"));
    return page;
}

GPtrArray *battle_map_new(const Map *map, const SheetOptions *options, Paper paper, double square,
                          GError **error) {
    g_autoptr(GPtrArray) pages = sheets_new();
    g_autoptr(GArray) levels = levels_shown(map, options);
    FOR_EACH (const int, number, levels) {
        g_autoptr(Sheet) bare = sheet_of_level(map, options, *number);
        Tiling tiling = {.map = map, .options = options, .level = bare, .square = square};
        bool fits = choose_tiling(&tiling, paper);
        g_autoptr(Grid) used = tiling.used;
        if (!fits || (int)pages->len + tiling.count > LIMIT_PAGES) {
            fail(
                error, ERROR_USAGE,
                "at this --square the map passes the limit of %d pages; use a smaller one, larger --paper, or --only-level",
                LIMIT_PAGES);
            return NULL;
        }
        g_autofree char *level = levels_have_headings(map->graph)
                                     ? level_name(map->graph, options, *number)
                                     : g_strdup("");
        if (tiling.count > 1)
            g_ptr_array_add(pages, assembly_page(&tiling, level));
        FOR_CELLS (tile, used->bounds) {
            if (grid_get(used, tile) == NONE)
                continue;
            Sheet *page = tile_page(&tiling, tile, level);
            page->is_subsection = tiling.count > 1;
            g_ptr_array_add(pages, page);
        }
    }
    return g_steal_pointer(&pages);
}
