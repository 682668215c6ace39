// A map and its key on a folded sheet.
#include "sheet/fold.h"

#include "model/view.h"
#include "sheet/folded_sheet.h"
#include "sheet/footer.h"

// Levels get a spread each where there is no key and at most three of them.
static void add_spreads(FoldedSheet *folded, const Map *map, Sheet *whole, bool has_key,
                        Footer *footer) {
    const SheetOptions *options = folded->options;
    g_autoptr(GArray) levels = levels_shown(map, options);
    Box area;
    if (levels->len == 1 || length_of(levels) > (has_key ? 1 : 3)) {
        Sheet *leaf = folded_add_leaf(folded, 2, &area);
        footer->map_scale = sheet_fit(leaf, whole, area, 2);
        return;
    }
    footer->map_scale = 2;
    FOR_EACH (const PlacedPlan, placed, whole->plans)
        footer->map_scale = fmin(footer->map_scale,
                                 fmin((2 * folded->leaf.x - 2 * LEAF_MARGIN) / placed->frame.w,
                                      (folded->leaf.y - 2 * LEAF_MARGIN - 1.5) / placed->frame.h));
    FOR_EACH (const int, level, levels) {
        g_autoptr(Sheet) bare = sheet_of_level(map, options, *level);
        g_autofree char *name = level_name(map->graph, options, *level);
        Sheet *leaf = folded_add_leaf(folded, 2, &area);
        sheet_fit(leaf, bare, folded_add_words(folded, leaf, area, name, FACE_BOLD, 0.5),
                  footer->map_scale);
    }
}

static void add_back(FoldedSheet *folded, const Footer *footer) {
    Box area;
    Sheet *leaf = folded_add_leaf(folded, 1, &area);
    // What is cut short on a trial may fit in smaller type.
    Warnings unheard = {0};
    SheetOptions quiet = *folded->options;
    quiet.setter.warnings = &unheard;
    // Every part of a footer has a height that goes with its unit, so it fits in the end.
    double unit = 0.9;
    g_autoptr(Sheet) trial = sheet_blank(&quiet, "");
    while (add_footer(trial, footer, &quiet, area, unit) > area.y + area.h)
        unit *= 0.92;
    warnings_clear(&unheard);
    add_footer(leaf, footer, folded->options, area, unit);
}

Sheet *fold_map(const Map *map, const SheetOptions *options, Paper paper, GError **error) {
    FoldedSheet folded = folded_start(page_blank(map, options, paper.size), options);
    g_autoptr(Sheet) sheet = folded.sheet;
    g_autoptr(Sheet) whole = sheet_of_levels(map, options, 1.45);
    g_autoptr(GArray) entries = key_of_picture(map, options);
    // The cover may be seen by anyone, so it shows the players' view of the top level.
    SheetOptions plain = *options;
    plain.no_grid = plain.no_numbers = true;
    plain.has_rulers = false;
    g_autoptr(Map) seen = map_view(map, &(View){.kind = VIEW_PLAYER});
    g_autoptr(Sheet) vignette = space_count(seen->graph) ? sheet_of_level(seen, &plain, 1) : NULL;
    g_autofree char *subtitle = subtitle_shown(seen, options);
    Box area;
    Sheet *cover = folded_add_cover(&folded, sheet->title, subtitle, &area);
    if (vignette && area.h > 2)
        sheet_fit(cover, vignette, area, 1);
    Footer footer = {.graph = map->graph, .levels = whole, .is_on_paper = true};
    add_spreads(&folded, map, whole, entries->len > 0, &footer);
    if (!folded_add_key_pages(&folded, entries, error))
        return NULL;
    add_back(&folded, &footer);
    return g_steal_pointer(&sheet);
}
