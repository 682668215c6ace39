// Stacks of cut-aways on sheets and pages.
#include "sheet/level_stack.h"
#include "sheet/pages.h"
#include "sheet/printing.h"
#include "support/maps.h"
#include "support/pictures.h"
#include "support/shell.h"

#include <string.h>

TestSuite(isometric, .init = scratch_open, .fini = scratch_close);

static const char *const LINES[] = {"loops levels=3 rooms=15",
                                    "tunnels levels=4 rooms=24",
                                    "ruin",
                                    "building",
                                    "building theme=tower",
                                    "cluster theme=station",
                                    "five-room lang=de"};

typedef struct {
    GArray *texts; // of Box
    GArray *words; // of Box: the texts that must stand on bare paper
    GArray *drawn; // of Box: small squares that the levels cover
    int levels;
} Marks;

static Box through(Box box, Vec shift, double scale) {
    return (Box){shift.x + scale * box.x, shift.y + scale * box.y, scale * box.w, scale * box.h};
}

static void collect_marks(Marks *marks, const Sheet *sheet, Vec shift, double scale) {
    FOR_EACH (const Text, text, sheet->texts) {
        Box ink = through(text_ink(text), shift, scale);
        g_array_append_vals(marks->texts, &ink, ink.w > 0);
        g_array_append_vals(marks->words, &ink,
                            ink.w > 0 && !text->has_backing && !sheet->plans->len);
    }
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        const Grid *cover = placed->cutaway->cover;
        Vec corner = vec_towards(shift, placed->offset, scale);
        marks->levels++;
        FOR_EACH (const Label, label, placed->cutaway->labels)
            g_array_append_vals(marks->texts, (Box[]){through(label->ink, corner, scale)}, 1);
        FOR_CELLS (cell, cover->bounds)
            if ((cell.x | cell.y) % 4 == 0 && grid_get(cover, cell) != NONE)
                g_array_append_vals(marks->drawn,
                                    (Box[]){through(box_of_rect(rect_of_cell(cell)), corner,
                                                    scale / COVER_PER_UNIT)},
                                    1);
    }
    FOR_EACH (const Panel, panel, sheet->panels)
        collect_marks(marks, panel->sheet,
                      vec_towards(shift, (Vec){panel->place.x, panel->place.y}, scale),
                      scale * panel->place.w / panel->window.w);
}

// Returns how many levels it shows.
static int assert_tidy(const Sheet *sheet, const char *what) {
    g_autoptr(GArray) texts = ARRAY_OF(Box);
    g_autoptr(GArray) words = ARRAY_OF(Box);
    g_autoptr(GArray) drawn = ARRAY_OF(Box);
    Marks marks = {texts, words, drawn, 0};
    collect_marks(&marks, sheet, (Vec){0, 0}, 1);
    int touching = 0;
    int off_page = 0;
    int on_map = 0;
    FOR_EACH (const Box, text, texts)
        for (const Box *other = &AT(texts, Box, 0); other < text; other++)
            touching += box_overlaps(*text, *other);
    FOR_EACH (const Box, word, words)
        FOR_EACH (const Box, square, drawn)
            on_map += box_overlaps(*word, *square);
    append_all(drawn, texts);
    FOR_EACH (const Box, box, drawn)
        off_page += box->x < 0 || box->y < 0 || box->x + box->w > sheet->width ||
                    box->y + box->h > sheet->height;
    cr_expect_eq(touching, 0, "%s: text touches text", what);
    cr_expect_eq(on_map, 0, "%s: the key or title lies on a level", what);
    cr_expect_eq(off_page, 0, "%s: something leaves the page", what);
    return marks.levels;
}

static SheetOptions isometric_options(rollmap *rm, const Map *map) {
    SheetOptions options = options_of(rm);
    options.is_isometric = true;
    options.viewpoint = choose_viewpoint(map);
    return options;
}

Test(isometric, no_text_touches_other_text_and_nothing_leaves_a_sheet_or_page) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s style=ink", LINES[i]);
        for (int seed = 1; seed <= 5; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            SheetOptions options = isometric_options(rm, map);
            g_autofree char *what = g_strdup_printf("%s, seed %d", LINES[i], seed);
            g_autoptr(GArray) levels = levels_shown(map, &options);
            g_autoptr(Sheet) sheet = sheet_new(map, &options);
            cr_assert_eq(assert_tidy(sheet, what), length_of(levels));
            g_autoptr(GPtrArray) pages =
                seed <= 2 ? pages_new(map, &options, paper_named(seed == 1 ? "a4" : "148x210mm"))
                          : NULL;
            int on_pages = 0;
            for (guint page = 0; pages && page < pages->len; page++)
                on_pages += assert_tidy(pages->pdata[page], what);
            cr_assert_eq(on_pages, pages ? length_of(levels) : 0, "%s", what);
        }
    }
}

static bool has_caption(const Sheet *sheet, const char *ending) {
    FOR_EACH (const Text, text, sheet->texts)
        if (g_str_has_suffix(pango_layout_get_text(text->layout), ending))
            return true;
    return false;
}

static int count_hidden(const PlacedPlan *upper, const PlacedPlan *lower) {
    const Grid *cover = upper->cutaway->cover;
    Vec shift = vec_towards(upper->offset, lower->offset, -1);
    int count = 0;
    FOR_CELLS (cell, cover->bounds)
        count += grid_get(cover, cell) != NONE &&
                 cover_at(lower->cutaway, vec_towards(shift, (Vec){cell.x + 0.5, cell.y + 0.5},
                                                      1.0 / COVER_PER_UNIT)) != NONE;
    return count;
}

Test(isometric, levels_are_stacked_clear_of_each_other_and_their_flights_name_both_rooms) {
    g_autoptr(rollmap) rm = workspace("loops levels=4 rooms=20");
    for (int seed = 1; seed <= 8; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        SheetOptions options = isometric_options(rm, map);
        options.bare = true;
        g_autoptr(Sheet) sheet = sheet_new(map, &options);
        FOR_EACH (const PlacedPlan, lower, sheet->plans) {
            for (const PlacedPlan *upper = &AT(sheet->plans, PlacedPlan, 0); upper < lower;
                 upper++) {
                cr_assert(upper->offset.x == lower->offset.x && upper->offset.y < lower->offset.y);
                cr_assert_eq(count_hidden(upper, lower), 0, "seed %d", seed);
            }
        }
        FOR_EACH (const Link, link, map->graph->links) {
            if (!link_changes_level(map->graph, link))
                continue;
            const Space *ends[] = {space_at(map->graph, link->from),
                                   space_at(map->graph, link->to)};
            bool climbs = ends[0]->floor.level > ends[1]->floor.level;
            g_autofree char *words = g_strdup_printf(", %d to %d", ends[climbs]->identity.number,
                                                     ends[!climbs]->identity.number);
            cr_expect(has_caption(sheet, words), "seed %d lacks '%s'", seed, words);
        }
    }
}

Test(isometric, levels_that_do_not_fit_go_on_to_the_next_page_and_no_entry_is_lost) {
    run_ok(
        "rollmap loops --levels 7 --rooms 42 --seed 2 --projection isometric -o a.pdf -o a.json; "
        "for page in $(seq $(pdfinfo a.pdf | sed -n 's/^Pages: *//p')); do pdftotext -f $page -l $page a.pdf - | grep -c '^Level [0-9]$' || true; done >counts; "
        "pdftotext a.pdf - | tr -d ' \\n' >text");
    int pages_with_levels = 0;
    int most = 0;
    g_auto(GStrv) counts = g_strsplit(scratch_read("counts"), "\n", -1);
    for (char **count = counts; *count; count++) {
        pages_with_levels += g_ascii_strtoll(*count, NULL, 10) > 0;
        most = MAX(most, (int)g_ascii_strtoll(*count, NULL, 10));
    }
    cr_assert(pages_with_levels > 1 && most > 1, "%s", scratch_read("counts"));
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_map(rm, scratch_read("a.json"));
    const char *text = scratch_read("text");
    FOR_EACH (const Space, room, map->graph->spaces) {
        FOR_EACH (const Note, note, room->contents.notes) {
            g_autofree char *word = g_strndup(note->text, strcspn(note->text, " "));
            assert_contains(text, word);
        }
    }
}

Test(isometric, every_kind_of_map_goes_to_every_picture_in_every_view) {
    run_ok(
        "P='--projection isometric --cell 12'; "
        "rollmap town --places 'shop, cottage' --seed 1 $P -o town.svg -o town.html -o town.md; "
        "rollmap town --places 'shop, cottage' --seed 1 --projection isometric -o town.pdf; "
        "rollmap render $ROOT/samples/undercroft.yaml --seed 1 $P --view table --style blue -o typed.png; "
        "rollmap edit $ROOT/samples/lair.json 'add room east of 4: Crypt' $P --style draft -o edited.png; "
        "rollmap five-room --seed 1 $P --view both --transparent -o five.png; "
        "rollmap five-room --seed 1 $P --reveal 1,2 -o revealed.svg; "
        "rollmap loops --levels 2 --seed 1 --projection isometric --fold -o folded.pdf; "
        "rollmap five-room --seeds 1..2 --projection isometric --contact 2x1 -o contact.pdf; "
        "for file in $ROOT/tests/fixtures/imports/* $ROOT/samples/cistern.gridmapper; do rollmap render $file $P -o \"$(basename $file).svg\"; done");
    assert_contains(scratch_read("town.html"), "clip-path:polygon(");
    assert_contains(scratch_read("town.md"), "![");
}

Test(isometric, an_svg_of_three_levels_is_small_holds_no_bitmap_and_looks_like_the_png) {
    g_autoptr(rollmap) rm = workspace("loops levels=3 rooms=15 style=ink projection=isometric");
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(GString) svg = write_map(rm, map, "svg");
        cr_expect_leq(svg->len, 1500000, "seed %d", seed);
        cr_assert_null(strstr(svg->str, "<image"));
    }
    run_ok(
        "rollmap building --theme cottage --seed 2 --style ink --projection isometric --cell 40 -o a.png -o a.svg");
    screenshot("a.svg", picture_size("a.png"), "b.png");
    cr_expect_leq(blurred_difference("a.png", "b.png"), OTHER_RENDERER_TOLERANCE);
}

Test(isometric, a_hundred_rooms_work) {
    run_ok(
        "rollmap loops --rooms 100 --levels 2 --seed 1 --projection isometric --width 1500 -o a.png");
    cr_assert_eq(picture_size("a.png").w, 1500);
    cr_assert_gt(ink_share("a.png"), 0.03);
}

Test(isometric, each_corner_gives_another_picture_and_one_of_them_is_chosen) {
    run_ok(
        "for corner in ne se sw nw; do rollmap five-room --seed 1 --projection isometric --corner $corner --bare -o $corner.svg; done; "
        "rollmap five-room --seed 1 --projection isometric --bare -o chosen.svg");
    cr_assert_str_eq(run_ok("cksum ??.svg | cut -d' ' -f1 | sort -u | wc -l").out, "4\n");
    cr_assert_str_eq(run_ok("cksum *.svg | cut -d' ' -f1 | sort -u | wc -l").out, "4\n");
}

Test(isometric, what_needs_a_plan_is_refused_with_the_reason) {
    static const char *const CASES[][2] = {
        {"cluster --theme wilderness --projection isometric -o a.png", "open country has no walls"},
        {"loops --projection isometric --square 1in -o a.pdf", "true scale"},
        {"loops --projection isometric --coordinates -o a.png", "rulers"},
        {"loops --projection isometric --keep-frame -o a.png", "lays one plan over another"},
        {"loops --projection isometric -o a.uvtt", "tabletop needs a plan"},
        {"loops --corner ne -o a.png", "add --projection isometric"},
        {"loops --projection isometric --corner north -o a.png", "unknown corner 'north'"},
        {"loops --projection isometrc -o a.png", "isometric"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *script = g_strconcat("rollmap ", CASES[i][0], NULL);
        Run result = run(script);
        cr_expect_eq(result.status, 2, "%s", script);
        assert_contains(result.err, CASES[i][1]);
    }
    cr_assert_str_empty(run_ok("ls | grep '^a\\.' || true").out);
}

Test(isometric, the_limit_of_cells_holds_from_both_sides) {
    for (int extra = 0; extra < 2; extra++) {
        g_autofree char *text = g_strdup_printf(
            "{\"format\": \"rollmap\", \"version\": 1, \"links\": [], \"spaces\": [{\"id\": \"a\", \"kind\": \"room\", \"level\": 1, \"cells\": [[0, 0, 2, 2]]},"
            "{\"id\": \"b\", \"kind\": \"room\", \"level\": 1, \"cells\": [[%d, 498, 2, 2]]}]}",
            798 + extra);
        scratch_write("wide.json", text);
        Run result = run("rollmap render wide.json --projection isometric --bare -o wide.svg");
        cr_expect_eq(result.status, extra ? 2 : 0, "%s", result.err);
        cr_expect_eq(strstr(result.err, "limit of 400000") != NULL, extra);
    }
}
