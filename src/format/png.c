// Paints the sheet in bands, so that memory does not grow with its height. libpng reports errors
// by longjmp, which skips cleanup attributes: nothing between setjmp and libpng may own memory.
#include "base/limits.h"
#include "format/embed.h"
#include "format/formats.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

enum { BAND_ROWS = 256, CELLS_PER_INCH = 4 };

typedef struct {
    const Output *output;
    const GArray *map_texts; // of EmbeddedText, or NULL
    GError **error;
    png_structp png;
    png_infop info;
    cairo_surface_t *band;
    png_bytep row;
    int width, height;
    bool is_grey, has_alpha;
} PngWriter;

static void on_error(png_structp png, png_const_charp message) {
    const PngWriter *writer = png_get_error_ptr(png);
    if (writer->error && !*writer->error)
        fail(writer->error, ERROR_IO, "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void on_data(png_structp png, png_bytep data, size_t size) {
    const PngWriter *writer = png_get_io_ptr(png);
    if (!sink_write(writer->output->sink, data, size, writer->error))
        png_longjmp(png, 1);
}

static void on_flush(png_structp png) {
    (void)png;
}

static void write_header(PngWriter *writer) {
    png_structp png = writer->png;
    png_set_write_fn(png, writer, on_data, on_flush);
    png_set_IHDR(png, writer->info, writer->width, writer->height, 8,
                 (writer->is_grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB) |
                     (writer->has_alpha ? PNG_COLOR_MASK_ALPHA : 0),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_uint_32 per_metre =
        (png_uint_32)lround(writer->output->cell_pixels * CELLS_PER_INCH / 0.0254);
    png_set_pHYs(png, writer->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    char key[] = "Title";
    png_text title = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = key, .text = writer->output->sheet->title};
    png_set_text(png, writer->info, &title, 1);
    for (int i = 0; writer->map_texts && i < length_of(writer->map_texts); i++) {
        const EmbeddedText *chunk = &AT(writer->map_texts, EmbeddedText, i);
        png_text text = {.compression = chunk->needs_deflating ? PNG_ITXT_COMPRESSION_zTXt
                                                               : PNG_TEXT_COMPRESSION_NONE,
                         .key = chunk->keyword,
                         .text = chunk->text};
        png_set_text(png, writer->info, &text, 1);
    }
    // Most rows of a map repeat the one above, which this filter turns into runs of zeros.
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_set_compression_buffer_size(png, 65536);
    png_write_info(png, writer->info);
}

static cairo_status_t paint_band(const PngWriter *writer, int top) {
    cairo_t *cr = cairo_create(writer->band);
    if (writer->has_alpha) {
        cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
        cairo_paint(cr);
        cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    }
    cairo_translate(cr, 0, -top);
    cairo_scale(cr, writer->output->cell_pixels, writer->output->cell_pixels);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        sheet_paint(writer->output->sheet, cr, layer);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_flush(writer->band);
    return status;
}

// cairo's colours are multiplied by their alpha, and a PNG's are not.
static void pack_row_with_alpha(const PngWriter *writer, const unsigned char *pixels) {
    png_bytep out = writer->row;
    for (size_t x = 0; x < (size_t)writer->width; x++) {
        uint32_t pixel = 0;
        memcpy(&pixel, pixels + 4 * x, sizeof pixel);
        uint32_t alpha = pixel >> 24;
        for (int shift = writer->is_grey ? 0 : 16; shift >= 0; shift -= 8)
            *out++ = (png_byte)(alpha ? ((pixel >> shift & 255) * 255 + alpha / 2) / alpha : 0);
        *out++ = (png_byte)alpha;
    }
}

static void pack_row(const PngWriter *writer, const unsigned char *restrict pixels) {
    png_bytep restrict out = writer->row;
    size_t width = writer->width;
    uint32_t pixel = 0;
    for (size_t x = 0; writer->is_grey && x < width; x++) {
        memcpy(&pixel, pixels + 4 * x, sizeof pixel);
        out[x] = (png_byte)pixel;
    }
    for (size_t x = 0; !writer->is_grey && x < width; x++) {
        memcpy(&pixel, pixels + 4 * x, sizeof pixel);
        out[3 * x] = (png_byte)(pixel >> 16);
        out[3 * x + 1] = (png_byte)(pixel >> 8);
        out[3 * x + 2] = (png_byte)pixel;
    }
}

static void write_rows(const PngWriter *writer) {
    for (int top = 0; top < writer->height; top += BAND_ROWS) {
        if (!cancel_check(writer->output->cancel, writer->error))
            png_longjmp(writer->png, 1);
        cairo_status_t status = paint_band(writer, top);
        if (status != CAIRO_STATUS_SUCCESS)
            png_error(writer->png, cairo_status_to_string(status));
        const unsigned char *pixels = cairo_image_surface_get_data(writer->band);
        size_t stride = cairo_image_surface_get_stride(writer->band);
        for (int y = 0; y < MIN(BAND_ROWS, writer->height - top); y++) {
            if (writer->has_alpha)
                pack_row_with_alpha(writer, pixels + y * stride);
            else
                pack_row(writer, pixels + y * stride);
            png_write_row(writer->png, writer->row);
        }
    }
}

static bool write_guarded(PngWriter *writer) {
    if (setjmp(png_jmpbuf(writer->png)))
        return false;
    write_header(writer);
    write_rows(writer);
    png_write_end(writer->png, NULL);
    return true;
}

bool write_png(const Output *output, GError **error) {
    // Paper is rounded to the nearest pixel, and a sheet up.
    double trim = output->is_on_paper ? 0.5 / output->cell_pixels : 0;
    PngWriter writer = {.output = output,
                        .error = error,
                        .width = pixels_of(output->sheet->width - trim, output->cell_pixels),
                        .height = pixels_of(output->sheet->height - trim, output->cell_pixels),
                        .is_grey = sheet_is_grey(output->sheet),
                        .has_alpha = output->sheet->is_transparent};
    if (MAX(writer.width, writer.height) > LIMIT_PNG_PIXELS)
        return fail(
            error, ERROR_USAGE,
            "a PNG of %d by %d pixels passes the limit of %d a side; use --cell %d or less, or SVG",
            writer.width, writer.height, LIMIT_PNG_PIXELS,
            (int)(LIMIT_PNG_PIXELS / fmax(output->sheet->width, output->sheet->height)));
    g_autoptr(GArray) map_texts = output->map_file ? embed_in_png(output->map_file) : NULL;
    writer.map_texts = map_texts;
    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &writer, on_error, on_warning);
    writer.info = writer.png ? png_create_info_struct(writer.png) : NULL;
    writer.band = cairo_image_surface_create(
        writer.has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, writer.width, BAND_ROWS);
    writer.row = g_malloc_n(writer.width, 4);
    bool ok = writer.info ? write_guarded(&writer) : fail(error, ERROR_IO, "libpng did not start");
    g_free(writer.row);
    cairo_surface_destroy(writer.band);
    png_destroy_write_struct(&writer.png, &writer.info);
    return ok;
}
