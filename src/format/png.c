// libpng reports errors by longjmp, which skips cleanup attributes: nothing between setjmp and
// libpng may own memory.
#include "base/limits.h"
#include "format/bands.h"
#include "format/edge_shades.h"
#include "format/embed.h"
#include "format/formats.h"

#include <png.h>
#include <zlib.h>

enum { QUICK_SEARCH_LEVEL = 3 };

typedef struct {
    const Output *output;
    const GArray *map_texts; // of EmbeddedText, or NULL
    GError **error;
    png_structp png;
    png_infop info;
    Bands *bands;
    uint8_t *rounded_row;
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
    const Bands *bands = writer->bands;
    png_set_write_fn(png, writer, on_data, on_flush);
    png_set_IHDR(png, writer->info, bands->size.w, bands->size.h, 8,
                 (bands->is_grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB) |
                     (bands->has_alpha ? PNG_COLOR_MASK_ALPHA : 0),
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
    // Paint repeats nothing, and is best foretold from three neighbours. Most grey rows repeat the
    // one above, which leaves runs of zeros. Lines in colour have few colours, which a filter would
    // only hide from the search for repeats.
    bool seeks_repeats = !bands->is_painted && !bands->is_grey;
    png_set_filter(png, 0,
                   bands->is_painted ? PNG_FILTER_PAETH
                   : seeks_repeats   ? PNG_FILTER_NONE
                                     : PNG_FILTER_UP);
    png_set_compression_strategy(png, seeks_repeats ? Z_DEFAULT_STRATEGY : Z_RLE);
    png_set_compression_level(png, QUICK_SEARCH_LEVEL);
    png_set_compression_buffer_size(png, 65536);
    png_write_info(png, writer->info);
}

static void write_rows(const PngWriter *writer) {
    for (int y = 0; y < writer->bands->size.h; y++) {
        const uint8_t *row = bands_row(writer->bands, y, writer->error);
        if (!row)
            png_longjmp(writer->png, 1);
        if (writer->rounded_row)
            round_edge_shades(row, writer->bands->size.w,
                              png_get_channels(writer->png, writer->info), writer->rounded_row);
        png_write_row(writer->png, writer->rounded_row ? writer->rounded_row : row);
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
    g_auto(Bands) bands = {0};
    if (!bands_start(&bands, output, "PNG", LIMIT_PNG_PIXELS, error))
        return false;
    g_autoptr(GArray) map_texts = output->map_file ? embed_in_png(output->map_file) : NULL;
    g_autofree uint8_t *rounded_row = bands.is_painted ? NULL : g_malloc_n(bands.size.w, 4);
    PngWriter writer = {.output = output,
                        .map_texts = map_texts,
                        .error = error,
                        .bands = &bands,
                        .rounded_row = rounded_row};
    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &writer, on_error, on_warning);
    writer.info = writer.png ? png_create_info_struct(writer.png) : NULL;
    bool ok = writer.info ? write_guarded(&writer) : fail(error, ERROR_IO, "libpng did not start");
    png_destroy_write_struct(&writer.png, &writer.info);
    return ok;
}
