// JPEG and WebP, and the bitmaps in an SVG or PDF.
#include "base/limits.h"
#include "dice/random.h"
#include "draw/pen/bitmap.h"
#include "format/svg_finish.h"
#include "support/maps.h"
#include "support/pictures.h"
#include "support/shell.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <errno.h>
#include <string.h>

TestSuite(bitmaps, .init = scratch_open, .fini = scratch_close);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

// A WebP without loss differs from the PNG only by how that rounds the shades of its edges.
enum { PAGE = 400, LOSSY_TOLERANCE = 12, ROUNDED_EDGES = 8 };

// Chromium decodes a picture, on white.
static void decode(const char *name, Size size, const char *result_name) {
    g_autofree char *page = g_strdup_printf("<body style='margin:0'><img src='%s'>", name);
    scratch_write("page.html", page);
    screenshot("page.html", size, result_name);
}

Test(bitmaps, a_jpeg_and_a_webp_look_like_the_png) {
    static const char *const LINES[] = {"five-room --seed 1 --style ink --width 701",
                                        "cluster --seed 7 --style blue --width 900",
                                        "five-room --seed 2 --style painted --bare --width 555"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autofree char *script =
            g_strdup_printf("rollmap %s -o m.png -o m.jpeg -o m.webp", LINES[i]);
        run_ok(script);
        decode("m.jpeg", picture_size("m.png"), "jpeg.png");
        decode("m.webp", picture_size("m.png"), "webp.png");
        cr_expect_leq(worst_difference("m.png", "jpeg.png"), LOSSY_TOLERANCE, "%s", LINES[i]);
        cr_expect_leq(worst_difference("m.png", "webp.png"),
                      strstr(LINES[i], "painted") ? 2 * LOSSY_TOLERANCE : ROUNDED_EDGES, "%s",
                      LINES[i]);
    }
}

Test(bitmaps, a_webp_may_be_transparent_and_a_jpeg_not) {
    for (int is_painted = 0; is_painted < 2; is_painted++) {
        g_autofree char *script = g_strdup_printf(
            "rollmap five-room --seed 2 --style %s --width 600 --transparent -o m.png -o m.webp",
            is_painted ? "painted" : "parchment");
        run_ok(script);
        decode("m.png", picture_size("m.png"), "on-white.png");
        decode("m.webp", picture_size("m.png"), "webp.png");
        cr_expect_leq(worst_difference("on-white.png", "webp.png"), 2 * LOSSY_TOLERANCE);
    }
    Run refused = run("rollmap five-room --transparent -o m.jpg");
    cr_assert_eq(refused.status, 2);
    assert_contains(refused.err, "a JPEG cannot be transparent");
    run_ok("test ! -e m.jpg");
}

Test(bitmaps, a_webp_past_its_limit_is_refused) {
    Run refused = run("rollmap loops --seed 1 --width 16384 -o m.webp");
    cr_assert_eq(refused.status, 2);
    assert_contains(refused.err, "passes the limit of 16383 a side");
}

Test(bitmaps, neither_carries_the_map) {
    run_ok("rollmap five-room --seed 1 --cell 8 -o m.jpg -o m.webp");
    assert_contains(run("rollmap render m.jpg -o a.png").err, "a JPEG carries no map");
    assert_contains(run("rollmap render m.webp -o a.png").err, "a WebP carries no map");
}

static int refuse(void *closure, const void *data, size_t size) {
    (void)closure;
    (void)data;
    (void)size;
    return ENOSPC;
}

Test(bitmaps, a_failed_write_is_reported) {
    static const char *const NAMES[] = {"jpg", "webp"};
    g_autoptr(rollmap) rm = workspace("five-room seed=1 cell=20");
    g_autoptr(rollmap_map) map = NULL;
    cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_OK);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        cr_assert_eq(rollmap_write(rm, map, NAMES[i], refuse, NULL), ROLLMAP_IO_FAILED);
        cr_assert_str_eq(rollmap_error(rm), g_strerror(ENOSPC));
    }
}

// No two of its quarters look alike, so a turn or a flip shows.
static cairo_surface_t *chequered_image(void) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 320, 256);
    g_autoptr(cairo_t) cr = cairo_create(image);
    for (int i = 0; i < 4; i++) {
        cairo_set_source_rgb(cr, 0.2 + 0.2 * i, 0.5, i % 2 ? 0.7 : 0.3);
        cairo_rectangle(cr, i % 2 ? 160 : 0, i < 2 ? 0 : 128, 160, 128);
        cairo_fill(cr);
    }
    bitmap_attach_jpeg(image);
    return image;
}

// Once scaled, and once upside down in a clip, with a line between the two.
static void paint_page(cairo_surface_t *surface, cairo_surface_t *image) {
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, 0.75, 0.75);
    cairo_set_source_surface(cr, image, 16, 32);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_rectangle(cr, 0, 240, 500, 16);
    cairo_fill(cr);
    cairo_arc(cr, 340, 340, 120, 0, 2 * G_PI);
    cairo_clip(cr);
    cairo_rotate(cr, G_PI);
    cairo_set_source_surface(cr, image, -512, -480);
    cairo_paint(cr);
    cairo_show_page(cr);
}

static cairo_status_t collect(void *closure, const unsigned char *data, unsigned size) {
    g_string_append_len(closure, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}

// Writes what svg_finish makes of cairo's document, as a file.
static void write_finished(const GString *document, const char *name) {
    g_auto(SvgParts) parts = svg_parts_new();
    g_autoptr(GError) error = NULL;
    cr_assert(svg_finish(document, &parts, &error), "%s", error ? error->message : "");
    g_autofree char *svg = g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'><defs>%s</defs>%s</svg>",
        PAGE, PAGE, parts.definitions->str, parts.body->str);
    scratch_write(name, g_strdelimit(svg, SVG_ID_MARK, 'a'));
}

static void write_svg_of(cairo_surface_t *image, const char *name) {
    g_autoptr(GString) document = g_string_new(NULL);
    g_autoptr(cairo_surface_t) svg =
        cairo_svg_surface_create_for_stream(collect, document, PAGE, PAGE);
    paint_page(svg, image);
    cairo_surface_finish(svg);
    write_finished(document, name);
}

Test(bitmaps, an_svg_and_a_pdf_hold_an_image_once_as_a_jpeg) {
    g_autoptr(cairo_surface_t) image = chequered_image();
    g_autoptr(cairo_surface_t) png = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PAGE, PAGE);
    paint_page(png, image);
    cairo_surface_write_to_png(png, scratch_path("meant.png"));
    write_svg_of(image, "m.svg");
    cr_assert_str_eq(run_ok("xmllint --noout m.svg 2>&1; grep -o 'data:image/[a-z]*' m.svg").out,
                     "data:image/jpeg\n");
    run_ok("rsvg-convert m.svg -o rsvg.png");
    screenshot("m.svg", (Size){PAGE, PAGE}, "chromium.png");
    cr_expect_leq(worst_difference("meant.png", "rsvg.png"), LOSSY_TOLERANCE);
    cr_expect_leq(worst_difference("meant.png", "chromium.png"), LOSSY_TOLERANCE);

    g_autoptr(cairo_surface_t) pdf = cairo_pdf_surface_create(scratch_path("m.pdf"), PAGE, PAGE);
    paint_page(pdf, image);
    paint_page(pdf, image);
    cairo_surface_finish(pdf);
    cr_assert_str_eq(run_ok("grep -ac DCTDecode m.pdf").out, "1\n");
    run_ok("pdftoppm -r 72 -f 2 -singlefile -png m.pdf pdf");
    cr_expect_leq(worst_difference("meant.png", "pdf.png"), OTHER_RENDERER_TOLERANCE);
}

Test(bitmaps, a_noisy_image_stays_within_what_xml_readers_take) {
    enum { SIDE = 3600 };
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = (uint32_t)hash_mix(i);
    cairo_surface_mark_dirty(image);
    bitmap_attach_jpeg(image);
    write_svg_of(image, "m.svg");
    run_ok("xmllint --noout m.svg && rsvg-convert m.svg -o m.png");
}

Test(bitmaps, an_svg_that_bitmaps_take_past_the_limit_still_gives_its_map) {
    g_autofree char *script = g_strdup_printf(
        "rollmap five-room --seed 1 -o m.svg -o m.json && "
        "{ sed '$d' m.svg; printf '<image href=\"'; head -c %d /dev/zero | base64; echo '\"/></svg>'; } >big.svg && "
        "rollmap render big.svg -o back.json && cmp m.json back.json",
        LIMIT_INPUT_BYTES);
    run_ok(script);
}

typedef enum { GRADIENT, TILES, MASK, EVEN_ODD_CLIP, EVEN_ODD_FILL } Trick;

static GString *document_with(Trick trick) {
    GString *document = g_string_new(NULL);
    g_autoptr(cairo_surface_t) image = chequered_image();
    g_autoptr(cairo_surface_t) svg =
        cairo_svg_surface_create_for_stream(collect, document, PAGE, PAGE);
    g_autoptr(cairo_t) cr = cairo_create(svg);
    cairo_pattern_t *pattern = trick == TILES ? cairo_pattern_create_for_surface(image)
                                              : cairo_pattern_create_linear(0, 0, PAGE, 0);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    if (trick != TILES) {
        cairo_pattern_add_color_stop_rgba(pattern, 0, 1, 0, 0, 1);
        cairo_pattern_add_color_stop_rgba(pattern, 1, 0, 0, 1, 0.5);
    }
    if (trick == GRADIENT || trick == TILES)
        cairo_set_source(cr, pattern);
    if (trick == MASK)
        cairo_mask(cr, pattern);
    cairo_pattern_destroy(pattern);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_arc(cr, 200, 200, 150, 0, 2 * G_PI);
    cairo_arc(cr, 200, 200, 50, 0, 2 * G_PI);
    if (trick == EVEN_ODD_CLIP) {
        cairo_clip(cr);
        cairo_paint(cr);
    }
    cairo_fill(cr);
    cairo_surface_finish(svg);
    return document;
}

Test(bitmaps, what_an_svg_cannot_keep_is_an_error) {
    for (Trick trick = GRADIENT; trick < EVEN_ODD_FILL; trick++) {
        g_autoptr(GString) document = document_with(trick);
        g_auto(SvgParts) parts = svg_parts_new();
        g_autoptr(GError) error = NULL;
        cr_assert_not(svg_finish(document, &parts, &error), "trick %d", trick);
        assert_contains(error->message, "cannot hold");
    }
    g_autoptr(GString) ring = document_with(EVEN_ODD_FILL);
    write_finished(ring, "ring.svg");
    run_ok("rsvg-convert -b white ring.svg -o ring.png");
    cr_assert_eq(pixel_at("ring.png", (Point){100, 200}) & 0xff, 0);
    cr_assert_eq(pixel_at("ring.png", (Point){200, 200}) & 0xff, 255);
}
