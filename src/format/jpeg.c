// A JPEG carries no map: it is for handing out, and its pixels are not exact.
#include "base/limits.h"
#include "draw/pen/jpeg_encoder.h"
#include "format/bands.h"
#include "format/formats.h"

static const uint8_t *row_of_sheet(void *bands, int y, GError **error) {
    return bands_row(bands, y, error);
}

static bool pass_on(void *closure, const void *data, size_t size, GError **error) {
    const Bands *bands = closure;
    return sink_write(bands->output->sink, data, size, error);
}

bool write_jpeg(const Output *output, GError **error) {
    if (output->sheet->is_transparent)
        return fail(error, ERROR_USAGE,
                    "a JPEG cannot be transparent; leave out --transparent, or use PNG or WebP");
    g_auto(Bands) bands = {0};
    if (!bands_start(&bands, output, "JPEG", LIMIT_PNG_PIXELS, error))
        return false;
    JpegJob job = {.size = bands.size,
                   .is_grey = bands.is_grey,
                   .halves_colour = bands.is_painted,
                   .quality = bands.is_painted ? JPEG_QUALITY_OF_PAINT : JPEG_QUALITY_OF_LINES,
                   .dots_per_inch = (int)lround(output->cell_pixels * CELLS_PER_INCH),
                   .row = row_of_sheet,
                   .write = pass_on,
                   .closure = &bands};
    return encode_jpeg(&job, error);
}
