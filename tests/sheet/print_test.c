#include "model/view.h"
#include "sheet/battle_map.h"
#include "sheet/fold.h"
#include "sheet/printing.h"
#include "support/maps.h"
#include "support/pictures.h"
#include "support/shell.h"

#include <string.h>

TestSuite(print, .init = scratch_open, .fini = scratch_close);

// Returns the entries of the key that start on it.
static int assert_page_is_clean(const Sheet *page, const char *what) {
    g_autoptr(GArray) boxes = g_array_copy(page->rules);
    int entries = 0;
    FOR_EACH (const Text, text, page->texts) {
        if (text->colour != COLOUR_FLOOR)
            g_array_append_vals(boxes, (Box[]){text_ink(text)}, 1);
        entries += text->colour == COLOUR_ACCENT;
        cr_assert(text->colour != COLOUR_ACCENT || text->size * POINTS_PER_UNIT > 7.99,
                  "%s: the key is under 8 pt", what);
    }
    FOR_EACH (const Panel, panel, page->panels)
        g_array_append_vals(boxes, (Box[]){box_grow(panel->place, -0.01)}, 1);
    Box area = box_grow(page_area(page), 0.15);
    for (int i = 0; i < length_of(boxes); i++) {
        Box box = AT(boxes, Box, i);
        cr_assert(box.x > area.x && box.y > area.y && box.x + box.w < area.x + area.w &&
                      box.y + box.h < area.y + area.h,
                  "%s: in the margin", what);
        for (int j = 0; j < i; j++)
            cr_assert_not(box_overlaps(box, AT(boxes, Box, j)), "%s: an overlap", what);
    }
    return entries;
}

Test(print, pages_keep_their_margins_and_the_whole_key) {
    static const char *const LINES[] = {"cluster",
                                        "cluster rooms=1",
                                        "tunnels",
                                        "loops rooms=30 levels=3",
                                        "ruin style=station",
                                        "cluster rooms=90"};
    static const char *const PAPERS[] = {"a4", "letter", "a5", "a3"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        SheetOptions options = options_of(rm);
        for (int seed = 0; seed < COUNT_OF(PAPERS); seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autoptr(GPtrArray) pages = pages_new(map, &options, paper_named(PAPERS[seed]));
            g_autofree char *what = g_strdup_printf("%s on %s", LINES[i], PAPERS[seed]);
            int entries = 0;
            int levels = 0;
            for (guint page = 0; page < pages->len; page++) {
                entries += assert_page_is_clean(pages->pdata[page], what);
                levels += length_of(((const Sheet *)pages->pdata[page])->panels);
            }
            FOR_EACH (const Space, space, map->graph->spaces)
                entries -= space->identity.number > 0;
            cr_assert_eq(entries, 0, "%s", what);
            cr_assert_eq(levels, graph_deepest_level(map->graph));
        }
    }
}

Test(print, a_pdf_is_valid_repeatable_and_searchable) {
    run_ok(
        "rollmap cluster --seed 1 --levels 2 -o a.pdf -o a.json; sleep 1; rollmap cluster --seed 1 --levels 2 -o b.pdf; cmp a.pdf b.pdf\n"
        "rollmap render a.json --note \"1=$(yes word | head -1900 | xargs) last\" --paper a5 -o long.pdf\n"
        "rollmap render a.json --fold -o fold.pdf; rollmap npc --seed 1 --fold --count 5 -o cast.pdf; rollmap npc --count 30 -o cards.pdf\n"
        "for f in *.pdf; do qpdf --check $f; done");
    assert_contains(run_ok("qpdf --json a.pdf").out, "\"title\": \"Cellar\"");
    cr_assert_str_eq(run_ok("pdftotext long.pdf - | grep -oi word | wc -l").out, "1900\n",
                     "an entry longer than a page runs on");
    assert_contains(
        run_ok("rollmap render a.json --paper a4 --only-level 1 -o a.png; pdftotext cast.pdf -")
            .out,
        "Occupation");
    cr_assert_eq(MAX(picture_size("a.png").w, picture_size("a.png").h), 3508);
}

// Draws the level whole, at the same scale, and looks for each page's core in it.
static void assert_tiles_rebuild(const char *paper) {
    enum { DPI = 48 };
    g_autofree char *script = g_strdup_printf(
        "rm -f p-*; rollmap five-room --seed 2 -o m.json; rollmap render m.json --view gm --square 1in --paper %s -o t.pdf; qpdf --check t.pdf\n"
        "pdftoppm -r %d -png t.pdf p; rollmap render m.json --bare --cell %d -o whole.png; for f in p-0*; do [ ! -e $f ] || mv $f p-${f#p-0}; done",
        paper, DPI, DPI);
    run_ok(script);
    g_autoptr(rollmap) rm = workspace("five-room");
    g_autoptr(Map) map = roll_map(rm, 2);
    SheetOptions options = options_of(rm);
    g_autoptr(GPtrArray) pages =
        battle_map_new(map, &options, paper_named(paper), UNITS_PER_INCH, NULL);
    Size whole = picture_size("whole.png");
    g_autoptr(Grid) covered = grid_new((Rect){0, 0, whole.w / DPI, whole.h / DPI});
    for (guint i = 1; i < pages->len; i++) {
        const Panel *panel = &AT(((const Sheet *)pages->pdata[i])->panels, Panel, 0);
        Rect core = rect_intersection(rect_grow(box_cells(panel->window), -1), covered->bounds);
        Point on_page = {
            (int)lround(DPI * (panel->place.x / UNITS_PER_INCH + core.x - panel->window.x)),
            (int)lround(DPI * (panel->place.y / UNITS_PER_INCH + core.y - panel->window.y))};
        g_autofree char *name = g_strdup_printf("p-%u.png", i + 1);
        // Over seven inches, half a percent would be two pixels, a quarter of a wall.
        cr_assert_leq(
            part_difference("whole.png",
                            (Rect){core.x * DPI, core.y * DPI, core.w * DPI, core.h * DPI}, name,
                            on_page),
            OTHER_RENDERER_TOLERANCE, "%s", name);
        grid_fill(covered, core, 0);
    }
    Vec offset =
        AT(AT(((const Sheet *)pages->pdata[1])->panels, Panel, 0).sheet->plans, PlacedPlan, 0)
            .offset;
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Rect, rect, space->floor.cells)
            cr_assert(grid_is_all(covered, box_cells(box_shift(box_of_rect(*rect), offset)), 0),
                      "some floor is on no page");
}

Test(print, tiles_rebuild_the_map) {
    assert_tiles_rebuild("a4");
    assert_tiles_rebuild("letter");
}

Test(print, a_square_measures_an_inch) {
    enum { DPI = 200, CELLS = 5 };
    scratch_write(
        "m.json",
        "{\"format\": \"rollmap\", \"version\": 1, \"spaces\": [{\"id\": \"a\", \"kind\": \"room\", \"cells\": [[0, 0, 5, 5]]}]}");
    for (int i = 0; i < 2; i++) {
        // The first and last black pixels of a row are the outsides of two walls, each 0.16 thick.
        g_autofree char *script = g_strdup_printf(
            "rollmap render m.json --square 1in --paper %s -o t.pdf; pdftoppm -r %d -gray -x 0 -y 777 -W 1600 -H 1 t.pdf | tail -c 1600 | od -An -v -tu1 -w1 |"
            " awk '$1 < 60 { if (!first) first = NR; last = NR } END { print last - first + 1 }'",
            i ? "letter" : "a4", DPI);
        cr_assert_float_eq(g_ascii_strtod(run_ok(script).out, NULL) / DPI - 0.16, CELLS,
                           0.005 * CELLS);
    }
}

Test(print, a_kept_frame_lies_on_the_gms_sheet) {
    g_autoptr(rollmap) rm = workspace("loops rooms=16 levels=2");
    g_autoptr(Map) map = roll_map(rm, 3);
    g_autofree bool *revealed = g_new0(bool, space_count(map->graph));
    revealed[0] = true;
    g_autoptr(Map) view =
        map_view(map, &(View){.kind = VIEW_PLAYER, .revealed = revealed, .keeps_place = true});
    SheetOptions for_gm = options_of(rm);
    SheetOptions for_players = for_gm;
    for_players.underlay = map;
    for_players.command = NULL;
    g_autoptr(Sheet) under = sheet_new(map, &for_gm);
    g_autoptr(Sheet) over = sheet_new(view, &for_players);
    cr_assert_float_eq(under->width + under->height, over->width + over->height, 1e-9);
    cr_assert_float_eq(
        vec_distance(AT(under->plans, PlacedPlan, 0).offset, AT(over->plans, PlacedPlan, 0).offset),
        0, 1e-9);
    g_autoptr(GPtrArray) under_pages = pages_new(map, &for_gm, paper_named("a4"));
    g_autoptr(GPtrArray) over_pages = pages_new(view, &for_players, paper_named("a4"));
    Box one = AT(((const Sheet *)under_pages->pdata[0])->panels, Panel, 0).place;
    Box other = AT(((const Sheet *)over_pages->pdata[0])->panels, Panel, 0).place;
    cr_assert_float_eq(fabs(one.x - other.x) + fabs(one.y - other.y) + fabs(one.w - other.w), 0,
                       1e-6);
}

Test(print, a_folded_sheet_is_ordered_for_the_single_cut) {
    g_autoptr(rollmap) rm = workspace("cluster");
    g_autoptr(Map) map = roll_map(rm, 1);
    SheetOptions options = options_of(rm);
    g_autoptr(Sheet) sheet = fold_map(map, &options, paper_named("a4"), NULL);
    g_autoptr(GString) places = g_string_new(NULL);
    FOR_EACH (const Panel, panel, sheet->panels)
        g_string_append_printf(places, "%ld%s ", lround(4 * panel->place.x / sheet->width),
                               panel->is_upside_down == (panel->place.y == 0)
                                   ? panel->is_upside_down ? "^" : ""
                                   : "?");
    cr_assert_str_eq(places->str, "3 2^ 1^ 0^ 0 1 2 ",
                     "the cover, the spread of the map, and pages 4 to 8");
    assert_contains(run("rollmap cluster --rooms 90 --fold").err, "too much for a folded sheet");
}
