#include "draw/outline/walls.h"
#include "draw/symbols/water.h"
#include "sheet/compose.h"
#include "support/maps.h"

static Sheet *compose(rollmap *rm, const Map *map) {
    if (!rm->fonts)
        rm->fonts = fonts_new(NULL);
    return sheet_new(map, &(SheetOptions){.setter = {.fonts = rm->fonts,
                                                     .style = workspace_style(rm, NULL),
                                                     .warnings = &rm->warnings},
                                          .phrases = workspace_phrases(rm, NULL),
                                          .command = "rollmap"});
}

static bool any_overlap(const GArray *boxes) {
    for (int i = 0; i < length_of(boxes); i++)
        for (int j = 0; j < i; j++)
            if (box_overlaps(AT(boxes, Box, i), AT(boxes, Box, j)))
                return true;
    return false;
}

static void assert_parts_keep_apart(const Sheet *sheet, int seed) {
    g_autoptr(GArray) boxes = g_array_copy(sheet->rules);
    FOR_EACH (const Text, text, sheet->texts)
        if (text->colour != COLOUR_FLOOR) // the letter on the legend's person
            g_array_append_vals(boxes, (Box[]){text_ink(text)}, 1);
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        g_array_append_vals(
            boxes, (Box[]){box_shift(box_grow(placed->plan->box, -0.01), placed->offset)}, 1);
    FOR_EACH (const LegendSample, sample, sheet->legend)
        g_array_append_vals(boxes, (Box[]){box_grow(sample->box, -0.01)}, 1);
    g_array_append_vals(boxes, (Box[]){sheet->scale_bar, sheet->compass}, 2);
    cr_assert_not(any_overlap(boxes), "seed %d: parts of the sheet overlap", seed);
    FOR_EACH (const Box, box, boxes)
        cr_assert(box->x > 0 && box->y > 0 && box->x + box->w < sheet->width &&
                      box->y + box->h < sheet->height,
                  "seed %d: off the page", seed);
}

static bool touches_wall(const Plan *plan, Box box) {
    enum { STEPS_PER_CELL = 10 };
    FOR_EACH (const WallLine, line, plan->walls) {
        for (int i = 1; i < length_of(line->points) && box_overlaps(box_grow(line->box, 1), box);
             i++) {
            Vec from = AT(line->points, Vec, i - 1);
            Vec to = AT(line->points, Vec, i);
            int steps = 1 + (int)(STEPS_PER_CELL * vec_distance(from, to));
            for (int step = 0; step <= steps; step++)
                if (box_overlaps(box, box_around((Vec){from.x + (to.x - from.x) * step / steps,
                                                       from.y + (to.y - from.y) * step / steps},
                                                 0.16, 0.16)))
                    return true;
        }
    }
    return false;
}

static int assert_labels_are_clear(const Plan *plan, int seed) {
    g_autoptr(GArray) inks = ARRAY_OF(Box);
    int numbers = 0;
    FOR_EACH (const Label, label, plan->labels) {
        if (label->is_free)
            continue;
        const char *text = pango_layout_get_text(label->text.layout);
        bool is_clear = !touches_wall(plan, label->ink);
        FOR_EACH (const Stamp, stamp, plan->stamps)
            is_clear &= stamp_is_ground(stamp) || !box_overlaps(stamp_box(stamp), label->ink);
        FOR_EACH (const Pool, pool, plan->pools)
            FOR_EACH (const Ring, shore, pool->shores)
                FOR_EACH (const Corner, corner, shore->corners)
                    is_clear &= !box_overlaps(box_around(corner->at, 0.25, 0.25), label->ink);
        cr_assert(is_clear, "seed %d: '%s' touches something", seed, text);
        FOR_EACH (const Stamp, figure, plan->terrain)
            cr_assert_not(box_overlaps(box_around(figure->centre, 0.5, 0.4), label->ink), "seed %d",
                          seed);
        g_array_append_val(inks, label->ink);
        numbers += g_ascii_isdigit(*text);
    }
    cr_assert_not(any_overlap(inks), "seed %d: labels overlap", seed);
    return numbers;
}

Test(sheet, nothing_overlaps_or_leaves_the_page) {
    static const char *const LINES[] = {"cluster",
                                        "cluster rooms=1",
                                        "cluster rooms=2",
                                        "cluster levels=3",
                                        "cluster rooms=45 levels=2",
                                        "tunnels",
                                        "five-room style=ink",
                                        "seven-room style=blue",
                                        "loops style=parchment",
                                        "loops rooms=30 levels=3",
                                        "ruin style=station",
                                        "cluster theme=wilderness",
                                        "cluster letters npcs=20"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        for (int seed = 1; seed <= 12; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autoptr(Sheet) sheet = compose(rm, map);
            assert_parts_keep_apart(sheet, seed);
            int numbers = 0;
            FOR_EACH (const PlacedPlan, placed, sheet->plans)
                numbers += assert_labels_are_clear(placed->plan, seed);
            FOR_EACH (const Space, space, map->graph->spaces)
                numbers -= space->identity.number > 0;
            cr_assert_eq(numbers, 0, "%s, seed %d: each number shows once", LINES[i], seed);
        }
    }
}

Test(sheet, four_hundred_rooms_fit) {
    g_autoptr(rollmap) rm = workspace("loops rooms=400");
    g_autoptr(Map) map = roll_map(rm, 1);
    g_autoptr(Sheet) sheet = compose(rm, map);
    assert_parts_keep_apart(sheet, 1);
    cr_assert_geq(8000 * sheet->key_size / fmax(sheet->width, sheet->height), 14,
                  "the key's font has %.1f pixels at the usual size",
                  8000 * sheet->key_size / fmax(sheet->width, sheet->height));
}

Test(sheet, every_flight_says_where_it_leads) {
    g_autoptr(rollmap) rm = workspace("tunnels");
    for (int seed = 1; seed <= 30; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Sheet) sheet = compose(rm, map);
        int unsaid = 0;
        FOR_EACH (const Feature, feature, map->features)
            unsaid += feature->link != NONE;
        FOR_EACH (const Label, label, AT(sheet->plans, PlacedPlan, 0).plan->labels)
            unsaid -= g_strv_contains((const char *const[]){"up", "down", "way in", NULL},
                                      pango_layout_get_text(label->text.layout));
        cr_assert_eq(unsaid, 0, "seed %d", seed);
    }
}

Test(sheet, a_paragraph_runs_the_way_of_most_of_its_letters) {
    g_autoptr(rollmap) rm = workspace("render");
    Typesetter setter;
    cr_assert(workspace_setter(rm, &setter, NULL));
    for (int leftward = 0; leftward < 2; leftward++) {
        const TextRun runs[] = {
            {.text = leftward ? "Hall." : "אולם."},
            {.text = leftward ? " שני פסלים שומרים." : " Two statues stand guard."}};
        Text text = text_new_runs(&setter, runs, 2, 0.5, 20);
        cr_assert_eq(pango_layout_get_line_readonly(text.layout, 0)->resolved_dir,
                     leftward ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
        text_clear(&text);
    }
}

Test(sheet, a_long_title_stays_on_the_page) {
    g_autofree char *title = g_strnfill(300, 'W');
    g_autoptr(rollmap) rm = workspace("cluster rooms=1 title=%s", title);
    g_autoptr(Map) map = roll_map(rm, 1);
    g_autoptr(Sheet) sheet = compose(rm, map);
    assert_parts_keep_apart(sheet, 1);
}

Test(sheet, every_symbol_leaves_a_mark_of_its_own) {
    enum { PIXELS = 64 };
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(GHashTable) pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PIXELS, PIXELS);
        Pen pen = {.cr = cairo_create(surface), .style = workspace_style(rm, NULL)};
        cairo_scale(pen.cr, PIXELS / 2.0, PIXELS / 2.0);
        Stamp stamp = stamp_sample(symbol, (Vec){1, 1});
        if (stamp_needs_wall(&stamp))
            pen_box(&pen, 1, 1, 1, 0.16, FINISH_SOLID);
        stamp_paint(&pen, &stamp);
        cairo_destroy(pen.cr);
        // An open way draws nothing, so any other blank symbol would repeat it.
        char *sum = g_compute_checksum_for_data(
            G_CHECKSUM_MD5, cairo_image_surface_get_data(surface), (size_t)4 * PIXELS * PIXELS);
        cairo_surface_destroy(surface);
        cr_assert(g_hash_table_add(pictures, sum), "%s looks like another symbol",
                  symbol_name(symbol));
    }
}
