#include "format/edge_shades.h"
#include "sheet/compose.h"
#include "support/maps.h"
#include "support/pictures.h"
#include "support/shell.h"

#include <string.h>

TestSuite(picture, .init = scratch_open, .fini = scratch_close);

Test(picture, the_svg_looks_like_the_png_in_rsvg_and_chromium) {
    static const char *const LINES[] = {
        "cluster --seed 7",
        "loops --seed 4 --style ink --width 2000",
        "ruin --seed 2 --rooms 8 --levels 2 --style station --width 1800",
        "cluster --seed 3 --theme tavern --style ink --bare",
        "cluster --seed 3 --theme wilderness --bare",
        "list symbols --style blue --cell 30",
        "five-room --no-adventure --npcs 0 --seed 1 --width 1500 --title '城 of שלום'"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autofree char *script = g_strdup_printf(
            "rollmap %s -o a.png -o a.svg; rsvg-convert a.svg -o rsvg.png", LINES[i]);
        run_ok(script);
        screenshot("a.svg", picture_size("a.png"), "chromium.png");
        cr_assert_leq(worst_difference("a.png", "rsvg.png"), OTHER_RENDERER_TOLERANCE, "%s",
                      LINES[i]);
        cr_assert_leq(worst_difference("a.png", "chromium.png"), OTHER_RENDERER_TOLERANCE, "%s",
                      LINES[i]);
    }
    run_ok("sed '/label=.numbers/,/<use /s/<use [^>]*>//' a.svg | rsvg-convert -o lacking.png");
    cr_assert_gt(worst_difference("a.png", "lacking.png"), OTHER_RENDERER_TOLERANCE,
                 "one missing figure shows");
}

Test(picture, a_draft_spares_ink) {
    run_ok(
        "for g in cluster loops ruin; do rollmap $g --seed 1 --style draft --width 1200 -o $g.png; done");
    cr_assert_lt(ink_share("cluster.png"), 0.06);
    cr_assert_lt(ink_share("loops.png"), 0.06);
    cr_assert_lt(ink_share("ruin.png"), 0.06);
}

Test(picture, a_transparent_sheet_keeps_its_floor_and_loses_its_paper) {
    run_ok(
        "rollmap cluster --seed 1 --rooms 1 --bare --style parchment --transparent -o a.png -o a.svg; rsvg-convert a.svg -o b.png");
    Size size = picture_size("a.png");
    for (int i = 0; i < 2; i++) {
        cr_assert_eq(pixel_at(i ? "b.png" : "a.png", (Point){0, 0}), 0);
        cr_assert_eq(pixel_at(i ? "b.png" : "a.png", (Point){size.w / 2, size.h / 2}) >> 24, 255);
    }
}

Test(picture, a_font_is_used_or_refused) {
    run_ok(
        "rollmap cluster --seed 1 --bare -o a.svg; rollmap cluster --seed 1 --bare --font inter -o b.svg; ! cmp -s a.svg b.svg");
    Run refused = run("rollmap cluster --font Vollkron");
    cr_assert_eq(refused.status, 2);
    assert_contains(refused.err, "did you mean 'Vollkorn'");
    scratch_write("odd.yaml", "font: No Such Face\n");
    assert_contains(run_ok("rollmap cluster --style odd.yaml").err,
                    "warning: the font 'No Such Face'");
}

Test(picture, bands_match_one_whole_drawing) {
    g_autoptr(rollmap) rm = workspace("cluster cell=50 no-command");
    g_autoptr(Map) map = roll_map(rm, 3);
    g_autoptr(GString) png = write_map(rm, map, "png");
    cr_assert(g_file_set_contents(scratch_path("bands.png"), png->str, (gssize)png->len, NULL));
    g_autoptr(Sheet) sheet = sheet_new(
        map, &(SheetOptions){
                 .setter = {.fonts = rm->fonts, .style = rm->style, .warnings = &rm->warnings},
                 .phrases = rm->phrases});
    cairo_surface_t *whole =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(50 * sheet->width - 1e-6),
                                   (int)ceil(50 * sheet->height - 1e-6));
    cairo_t *cr = cairo_create(whole);
    cairo_scale(cr, 50, 50);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        sheet_paint(sheet, cr, layer);
    cairo_destroy(cr);
    cairo_surface_flush(whole);
    int stride = cairo_image_surface_get_stride(whole);
    for (int y = 0; y < cairo_image_surface_get_height(whole); y++) {
        uint8_t *row = cairo_image_surface_get_data(whole) + (ptrdiff_t)y * stride;
        g_autofree uint8_t *exact = g_memdup2(row, stride);
        round_edge_shades(exact, cairo_image_surface_get_width(whole), 4, row);
    }
    cairo_surface_mark_dirty(whole);
    cairo_surface_write_to_png(whole, scratch_path("whole.png"));
    cairo_surface_destroy(whole);
    int worst = worst_difference("bands.png", "whole.png");
    // cairo 1.18 smooths a few edge pixels otherwise where a band cuts a curve.
    cr_assert_leq(worst, cairo_version() < CAIRO_VERSION_ENCODE(1, 17, 4) ? 1 : 2,
                  "they differ by %d", worst);
}

static uint32_t big_endian(const char *bytes) {
    uint32_t value = 0;
    memcpy(&value, bytes, sizeof value);
    return GUINT32_FROM_BE(value);
}

Test(picture, a_png_is_grey_where_the_style_is_and_records_its_resolution) {
    enum { WIDTH = 16, COLOUR_TYPE = 25, AFTER_HEADER = 37, GREY = 0, RGB = 2 };
    scratch_write("red.yaml", "colours: {ink: \"#a00\"}\n");
    run_ok(
        "rollmap cluster --seed 1 --rooms 2 -o grey.png; rollmap cluster --seed 1 --style red.yaml --width 700 -o red.png");
    const char *grey = scratch_read("grey.png");
    cr_assert_eq(grey[COLOUR_TYPE], GREY);
    cr_assert_arr_eq(grey + AFTER_HEADER, "pHYs", 4);
    cr_assert_eq(big_endian(grey + AFTER_HEADER + 4), 11024, "280 pixels an inch");
    cr_assert_eq(scratch_read("red.png")[COLOUR_TYPE], RGB);
    cr_assert_eq(big_endian(scratch_read("red.png") + WIDTH), 700);
}

Test(picture, a_title_appears_as_typed_in_a_valid_svg) {
    Run made = run_ok(
        "rollmap cluster --seed 1 --quiet --title \"Tom & Jerry's <b>Keep</b> 城\" -o a.svg");
    cr_assert_str_eq(made.err, "", "a font was found for every letter");
    Run read = run_ok("xmllint --xpath 'string(/*/*[1])' a.svg");
    cr_assert_str_eq(read.out, "Tom & Jerry's <b>Keep</b> 城\n");
    // Read as markup, the tags would take no room and draw nothing.
    Run glyphs = run_ok(
        "count() { rollmap cluster --seed 1 --no-command --title \"$1\" --format svg -o - | grep -o '<use' | wc -l; }\n"
        "echo $(($(count '<b>K</b>城') - $(count K)))");
    cr_assert_str_eq(glyphs.out, "8\n");
    run_ok(
        "rollmap cluster --seed 1 --title \"$(printf 'a\\001]]>--b')\" -o b.svg; xmllint --noout b.svg");
}

Test(picture, a_letter_that_no_font_has_gets_a_warning) {
    assert_contains(run_ok("rollmap cluster --seed 1 --title '\U0010FFF0' -o a.svg").err,
                    "no installed font");
}

Test(picture, an_svg_does_not_depend_on_what_was_drawn_before) {
    g_autoptr(rollmap) rm = workspace("cluster");
    g_autoptr(Map) other = roll_map(rm, 2);
    g_autoptr(GString) other_svg = write_map(rm, other, "svg");
    g_autoptr(Map) map = roll_map(rm, 1);
    g_autoptr(GString) svg = write_map(rm, map, "svg");
    cr_assert_str_eq(svg->str, run_ok("rollmap cluster --seed 1 --format svg -o -").out);
    g_autofree char *first_id = g_strndup(strstr(svg->str, "id=\""), 9);
    cr_assert_null(strstr(other_svg->str, first_id), "two maps share no id");
}

Test(picture, each_style_draws_the_same_map_another_way) {
    run_ok(
        "rollmap five-room --seed 3 -o plain.json; "
        "for style in $(rollmap list styles | cut -d' ' -f1); do "
        "rollmap five-room --seed 3 --style $style --width 500 -o $style.png -o $style.svg -o $style.json && "
        "cmp $style.json plain.json && xmllint --noout $style.svg && "
        "{ [ $style = painted ] || ! grep -q '<image' $style.svg; } || exit 1; done; "
        "[ $(cksum *.png | cut -d' ' -f1 | sort -u | wc -l) = $(rollmap list styles | wc -l) ]");
}

Test(picture, every_small_cell_size_is_drawn) {
    for (int cell = 4; cell <= 25; cell++) {
        g_autoptr(rollmap) rm = workspace("cluster cell=%d", cell);
        g_autoptr(Map) map = roll_map(rm, 1);
        g_autoptr(GString) png = write_map(rm, map, "png");
        cr_assert_arr_eq(png->str + png->len - 8, "IEND", 4);
    }
}

// Each tree once cost more than the last, and this never ended. It takes about a second, so the
// limit only turns a stall into a failure.
Test(picture, a_vast_forest_does_not_stall_a_vector_format) {
    scratch_write("forest.yaml", "outdoors: yes\nrooms:\n  a: {size: 100x100, features: [forest]}\n"
                                 "  b: {size: 100x100, features: [marsh]}\nlinks:\n- a - b\n");
    run_ok("ulimit -t 60; rollmap render forest.yaml --seed 1 -o f.svg\n"
           "rollmap render forest.yaml --seed 1 --transparent -o f.pdf");
    cr_assert_gt(strlen(scratch_read("f.svg")), 500000);
    cr_assert_null(strstr(scratch_read("f.svg"), "evenodd"));
}
