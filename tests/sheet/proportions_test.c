// How a sheet or a page is shared between the map and its key.
#include "sheet/pages.h"
#include "support/maps.h"

static const char *const LINES[] = {"cluster",
                                    "cluster rooms=1",
                                    "cluster theme=tavern npcs=12",
                                    "cluster theme=wilderness",
                                    "cluster levels=3",
                                    "five-room",
                                    "seven-room",
                                    "tunnels",
                                    "loops",
                                    "loops rooms=24 levels=3",
                                    "ruin style=station"};

static SheetOptions options_of(rollmap *rm) {
    SheetOptions options = {.phrases = workspace_phrases(rm, NULL), .command = "rollmap"};
    cr_assert(workspace_setter(rm, &options.setter, NULL));
    return options;
}

// Of the box round all its columns. An entry is a number in the accent colour, and the next text.
static double key_area(const Sheet *sheet) {
    Box key = {0};
    for (int i = 0; i + 1 < length_of(sheet->texts); i++) {
        const Text *number = &AT(sheet->texts, Text, i);
        if (number->colour != COLOUR_ACCENT)
            continue;
        Box entry = box_union(number->box, AT(sheet->texts, Text, i + 1).box);
        key = key.w > 0 ? box_union(key, entry) : entry;
    }
    return key.w * key.h;
}

// Of the boxes round what is drawn of each level, without margins or headings.
static double drawn_area(const Sheet *sheet) {
    double area = 0;
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        area += placed->plan->box.w * placed->plan->box.h;
    FOR_EACH (const Panel, panel, sheet->panels)
        area += drawn_area(panel->sheet) * panel->place.w * panel->place.h /
                (panel->window.w * panel->window.h);
    return area;
}

Test(proportions, the_map_has_more_of_a_picture_than_the_key_which_stays_legible) {
    enum { SEEDS = 15 };
    double share = 0;
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        SheetOptions options = options_of(rm);
        for (int seed = 1; seed <= SEEDS; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autoptr(Sheet) sheet = sheet_new(map, &options);
            cr_assert_gt(key_area(sheet), 0);
            cr_expect_geq(drawn_area(sheet), key_area(sheet), "%s, seed %d", LINES[i], seed);
            // The pixels of the key's font, where the picture's longer side has 2,000.
            double pixels = 2000 * sheet->key_size / fmax(sheet->width, sheet->height);
            // A plot adds about half as much again to the key.
            cr_expect_geq(pixels, graph_story_line(map->graph, STORY_FOE) ? 8.5 : 10,
                          "%s, seed %d: %.1f", LINES[i], seed, pixels);
            share += drawn_area(sheet) / (sheet->width * sheet->height) / (SEEDS * COUNT_OF(LINES));
        }
    }
    cr_expect_gt(share, 0.42, "on average the map has %.2f of the sheet", share);
}

Test(proportions, the_map_has_as_much_of_its_page_as_the_key) {
    static const char *const PAPERS[][2] = {{"a4"}, {"letter"},         {"a5"},
                                            {"a3"}, {"a4", "portrait"}, {"a4", "landscape"}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        SheetOptions options = options_of(rm);
        for (int seed = 0; seed < 2 * COUNT_OF(PAPERS); seed++) {
            const char *const *names = PAPERS[seed % COUNT_OF(PAPERS)];
            Paper paper;
            cr_assert(paper_parse(names[0], names[1], &paper, NULL));
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autoptr(GPtrArray) pages = pages_new(map, &options, paper);
            // This is the one page of a PNG or an SVG.
            g_ptr_array_add(pages, page_new(map, &options, paper));
            for (guint page = 0; page < pages->len; page++) {
                const Sheet *sheet = pages->pdata[page];
                cr_expect(!sheet->panels->len || drawn_area(sheet) >= key_area(sheet),
                          "%s, seed %d, page %u", LINES[i], seed, page + 1);
            }
        }
    }
}
