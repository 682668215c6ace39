#include "format/svg_finish.h"
#include "sheet/sheet.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(picture, .init = scratch_open, .fini = scratch_close);

enum { BLOCK = 8 };

static int block_grey(cairo_surface_t *image, Point block) {
    int sum = 0;
    Rect pixels = {block.x * BLOCK, block.y * BLOCK, BLOCK, BLOCK};
    FOR_CELLS (pixel, pixels)
        sum += cairo_image_surface_get_data(
            image)[pixel.y * cairo_image_surface_get_stride(image) + 4 * pixel.x + 1];
    return sum / (BLOCK * BLOCK);
}

// The largest difference in grey between blocks of pixels. It forgives antialiasing, but not a
// missing letter or line.
static int worst_difference(const char *name, const char *other_name) {
    cairo_surface_t *one = cairo_image_surface_create_from_png(scratch_path(name));
    cairo_surface_t *other = cairo_image_surface_create_from_png(scratch_path(other_name));
    cr_assert_gt(cairo_image_surface_get_width(one), 0);
    cr_assert_eq(cairo_image_surface_get_width(one), cairo_image_surface_get_width(other));
    cr_assert_eq(cairo_image_surface_get_height(one), cairo_image_surface_get_height(other));
    Rect blocks = {0, 0, cairo_image_surface_get_width(one) / BLOCK,
                   cairo_image_surface_get_height(one) / BLOCK};
    int worst = 0;
    FOR_CELLS (block, blocks)
        worst = MAX(worst, abs(block_grey(one, block) - block_grey(other, block)));
    cairo_surface_destroy(one);
    cairo_surface_destroy(other);
    return worst;
}

Test(picture, the_svg_rasterised_matches_the_png) {
    enum { TOLERANCE = 48 };
    run_ok(
        "rollmap cluster --seed 7 -o a.png -o a.svg; rsvg-convert a.svg -o a-svg.png\n"
        "rollmap cluster --seed 8 --levels 2 --width 2000 -o b.png -o b.svg; rsvg-convert b.svg -o b-svg.png\n"
        "rollmap cluster --seed 7 --no-command -o c.png");
    cr_assert_leq(worst_difference("a.png", "a-svg.png"), TOLERANCE);
    cr_assert_leq(worst_difference("b.png", "b-svg.png"), TOLERANCE);
    run_ok("sed '0,/<use [^>]*>/s///' a.svg | rsvg-convert -o lacking.png");
    cr_assert_gt(worst_difference("a.png", "lacking.png"), TOLERANCE, "one missing figure shows");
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
    cairo_surface_write_to_png(whole, scratch_path("whole.png"));
    cairo_surface_destroy(whole);
    cr_assert_leq(worst_difference("bands.png", "whole.png"), 1);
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

Test(picture, the_finishing_pass_reads_both_of_cairos_spellings) {
    static const char *const DOCUMENTS[] = {
        "<svg><defs><g><symbol overflow='visible' id='glyph0-1'><path style='stroke:none;' d='M 1 0 L 2.04 0 L 2 -3 Z M 1 0 '/></symbol></g></defs>"
        "<g id='surface9'><g style='fill:rgb(100%,0%,0%);fill-opacity:1;'><use xlink:href='#glyph0-1' x='5.25' y='7'/></g>"
        "<path style='fill:none;stroke-width:0.1;stroke-linecap:butt;stroke:rgb(0%,0%,0%);' d='M 0 0 L 1 0 ' transform='matrix(70,0,0,70,3,4)'/></g></svg>",
        "<svg><defs><g><g id='glyph-0-0'><path d='M 1 0 L 2.04 0 L 2 -3 Z M 1 0 '/></g></g></defs>"
        "<g fill='rgb(100%, 0%, 0%)' fill-opacity='1'><use xlink:href='#glyph-0-0' x='5.25' y='7'/></g>"
        "<path fill='none' stroke-width='0.1' stroke-linecap='butt' stroke='rgb(0%, 0%, 0%)' d='M 0 0 L 1 0 ' transform='matrix(70, 0, 0, 70, 3, 4)'/></svg>",
    };
    for (int i = 0; i < COUNT_OF(DOCUMENTS); i++) {
        g_auto(SvgParts) parts = svg_parts_new();
        g_autoptr(GString) document = g_string_new(DOCUMENTS[i]);
        cr_assert(svg_finish(document, &parts, NULL));
        cr_assert_str_eq(parts.definitions->str,
                         "<path id=\"" SVG_ID_MARK "1\" d=\"M1 0h1v-3z\"/>\n");
        cr_assert_str_eq(
            parts.body->str,
            "<g fill=\"#ff0000\"><use href=\"#" SVG_ID_MARK "1\" x=\"5.3\" y=\"7\"/></g>\n"
            "<path fill=\"none\" stroke=\"#000000\" stroke-width=\"7\" d=\"M3 4h70\"/>\n");
    }
}

Test(picture, each_style_draws_the_same_map_another_way) {
    run_ok(
        "rollmap five-room --seed 3 -o plain.json; "
        "for style in $(rollmap list styles | cut -d' ' -f1); do "
        "rollmap five-room --seed 3 --style $style --width 500 -o $style.png -o $style.svg -o $style.json && "
        "cmp $style.json plain.json && xmllint --noout $style.svg && ! grep -q '<image' $style.svg || exit 1; done; "
        "[ $(cksum *.png | cut -d' ' -f1 | sort -u | wc -l) = $(rollmap list styles | wc -l) ]");
}
